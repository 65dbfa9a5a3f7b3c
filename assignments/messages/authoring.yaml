bad_yaml:
  en: "This is not valid YAML: {reason}. Put text that has `: ` in it between quotes, and indent with spaces."
  nl: "Dit is geen geldige YAML: {reason}. Zet tekst met `: ` erin tussen aanhalingstekens, en spring in met spaties."
  de: "Das ist kein gültiges YAML: {reason}. Setze Text mit `: ` in Anführungszeichen und rücke mit Leerzeichen ein."
no_anchor:
  en: "This `*name` repeats a text marked `&name`, but nothing above has that mark. Put it back under `shared:`, or write the text out here."
  nl: "Deze `*naam` herhaalt een tekst met het merkteken `&naam`, maar niets erboven heeft dat. Zet het terug onder `shared:`, of schrijf de tekst hier uit."
  de: "Dieses `*Name` wiederholt einen Text mit der Marke `&Name`, aber nichts darüber hat sie. Setze sie wieder unter `shared:`, oder schreibe den Text hier aus."
repeated:
  en: "`{key}` is repeated: it stands on line {first} and on line {second}."
  nl: "`{key}` is herhaald: het staat op regel {first} en op regel {second}."
  de: "`{key}` ist doppelt: Es steht in Zeile {first} und in Zeile {second}."
too_deep:
  en: "The file is nested too deeply to read."
  nl: "Het bestand is te diep genest om te lezen."
  de: "Die Datei ist zu tief verschachtelt."
too_many:
  en: "An assignment has at most {limit} questions."
  nl: "Een opdracht heeft hoogstens {limit} vragen."
  de: "Eine Aufgabe hat höchstens {limit} Fragen."
missing: {en: "`{key}:` is missing here.", nl: "Hier ontbreekt `{key}:`.", de: "Hier fehlt `{key}:`."}
want_mapping:
  en: "Expected `key: value` lines here."
  nl: "Hier horen regels met `sleutel: waarde`."
  de: "Hier gehören Zeilen mit `Schlüssel: Wert` hin."
want_pair:
  en: "Expected a list of two here, such as [A, C]."
  nl: "Hier hoort een lijst van twee, zoals [A, C]."
  de: "Hier gehört eine Liste aus zwei Werten hin, etwa [A, C]."
want_value: {en: "Expected a value here.", nl: "Hier hoort een waarde.", de: "Hier gehört ein Wert hin."}
want_number:
  en: "Expected a number from {least} to {most}."
  nl: "Hier hoort een getal van {least} tot {most}."
  de: "Hier gehört eine Zahl von {least} bis {most} hin."
want_flag: {en: "Expected yes or no.", nl: "Hier hoort yes of no.", de: "Hier gehört yes oder no hin."}
one_of: {en: "Choose from: {choices}.", nl: "Kies uit: {choices}.", de: "Wähle aus: {choices}."}
low_then_high:
  en: "Write the lower end first."
  nl: "Schrijf de ondergrens eerst."
  de: "Schreibe die Untergrenze zuerst."
bad_name:
  en: "`{name}` cannot be a key. A question's is a letter, then up to 29 letters, digits or underscores; a section's has up to 20, and may hold dots and hyphens."
  nl: "`{name}` kan geen sleutel zijn. Die van een vraag is een letter met daarna tot 29 letters, cijfers of liggende streepjes; die van een onderdeel heeft er tot 20 en mag punten en koppeltekens bevatten."
  de: "`{name}` kann kein Schlüssel sein. Der einer Frage ist ein Buchstabe mit bis zu 29 weiteren Buchstaben, Ziffern oder Unterstrichen; der eines Abschnitts hat bis zu 20 und darf Punkte und Bindestriche enthalten."
name_taken:
  en: "`{name}` is taken. Keys must differ in more than case and spacing, and from the sections, `name` and `id`."
  nl: "`{name}` is al in gebruik. Sleutels moeten in meer verschillen dan hoofdletters en spaties, ook van de onderdelen, `name` en `id`."
  de: "`{name}` ist vergeben. Schlüssel müssen sich in mehr als Groß- und Kleinschreibung und Leerzeichen unterscheiden, auch von den Abschnitten, `name` und `id`."
unknown_kind:
  en: "`{kind}` is no kind of question. The kinds are: {kinds}."
  nl: "`{kind}` is geen soort vraag. De soorten zijn: {kinds}."
  de: "`{kind}` ist keine Frageart. Die Arten sind: {kinds}."
unknown_name:
  en: "Nothing above this line is called `{name}`. The nearest is `{meant}`."
  nl: "Niets boven deze regel heet `{name}`. Het dichtst in de buurt komt `{meant}`."
  de: "Nichts über dieser Zeile heißt `{name}`. Am nächsten kommt `{meant}`."
wrong_kind:
  en: "`{name}` is not of the kind that is needed here: {kind}."
  nl: "`{name}` is niet van de soort die hier nodig is: {kind}."
  de: "`{name}` ist nicht von der Art, die hier nötig ist: {kind}."
needs_target:
  en: "`{name}` needs a `target:` to be compared with."
  nl: "`{name}` heeft een `target:` nodig om mee te vergelijken."
  de: "`{name}` braucht ein `target:` zum Vergleichen."
unanswerable:
  en: "No right answer could be found for {key}. Check the lengths of the patterns that it uses, and that its constraints can be met together."
  nl: "Er is geen goed antwoord gevonden voor {key}. Controleer de lengte van de gebruikte patronen, en of de eisen samen haalbaar zijn."
  de: "Für {key} ließ sich keine richtige Antwort finden. Prüfe die Längen der verwendeten Muster und ob die Vorgaben zusammen erfüllbar sind."
blank_passes:
  en: "No question has points, so a blank file would pass."
  nl: "Geen enkele vraag heeft punten, dus een leeg bestand zou slagen."
  de: "Keine Frage hat Punkte, eine leere Datei würde also bestehen."
fails:
  en: "The reference answer fails {key}. {reason}"
  nl: "Het referentieantwoord haalt {key} niet. {reason}"
  de: "Die Referenzantwort besteht {key} nicht. {reason}"
