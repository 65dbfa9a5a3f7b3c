not_text:
  en: "This is not a text file. Save your answers as plain text (UTF-8)."
  nl: "Dit is geen tekstbestand. Sla je antwoorden op als platte tekst (UTF-8)."
  de: "Das ist keine Textdatei. Speichere deine Antworten als reinen Text (UTF-8)."
is_word:
  en: "This is a Word or other office document, or a zip file, not text. In Word, choose File > Save As > Plain Text (.txt)."
  nl: "Dit is een Word- of ander Office-document, of een zipbestand, geen tekst. Kies in Word Bestand > Opslaan als > Tekst zonder opmaak (.txt)."
  de: "Das ist ein Word- oder anderes Office-Dokument oder eine Zip-Datei, kein Text. Wähle in Word Datei > Speichern unter > Nur Text (.txt)."
is_rtf:
  en: "This is an RTF (rich text) document. In TextEdit, choose Format > Make Plain Text; elsewhere, save as plain text (.txt)."
  nl: "Dit is een RTF-document (tekst met opmaak). Kies in Teksteditor Opmaak > Converteer naar platte tekst; sla het elders op als platte tekst (.txt)."
  de: "Das ist ein RTF-Dokument (formatierter Text). Wähle in TextEdit Format > In reinen Text umwandeln; speichere es sonst als reinen Text (.txt)."
is_pdf:
  en: "This is a PDF. Open the document that it was made from, and save that as plain text (.txt)."
  nl: "Dit is een PDF. Open het document waarvan hij gemaakt is en sla dat op als platte tekst (.txt)."
  de: "Das ist ein PDF. Öffne das Dokument, aus dem es entstand, und speichere es als reinen Text (.txt)."
too_many_lines:
  en: "The file has more than the limit of {limit} lines."
  nl: "Het bestand heeft meer dan de limiet van {limit} regels."
  de: "Die Datei hat mehr als die erlaubten {limit} Zeilen."
too_deep:
  en: "Lists or braces are nested deeper than the limit of {limit}. Write one row of a matrix on each line."
  nl: "Lijsten of accolades zijn dieper genest dan de limiet van {limit}. Zet elke rij van een matrix op een eigen regel."
  de: "Listen oder Klammern sind tiefer verschachtelt als die Grenze von {limit}. Schreibe jede Matrixzeile in eine eigene Zeile."
alias_bomb:
  en: "The aliases (*name) expand past the size limit. Write the values out."
  nl: "De aliassen (*naam) worden samen groter dan de limiet. Schrijf de waarden uit."
  de: "Die Aliase (*name) wachsen über die Größengrenze hinaus. Schreibe die Werte aus."
too_many_strays:
  en: "More than {limit} lines belong to no question. Start from the file that `grade template` prints."
  nl: "Meer dan {limit} regels horen bij geen enkele vraag. Begin met het bestand van `grade template`."
  de: "Mehr als {limit} Zeilen gehören zu keiner Frage. Beginne mit der Datei von `grade template`."
bad_braces:
  en: "The file starts with a brace, but a bracket, comma or quote is missing or out of place here."
  nl: "Het bestand begint met een accolade, maar hier ontbreekt een haakje, komma of aanhalingsteken, of staat er een verkeerd."
  de: "Die Datei beginnt mit einer geschweiften Klammer, aber hier fehlt eine Klammer, ein Komma oder ein Anführungszeichen, oder es steht falsch."
empty:
  en: "The file is empty. Check that you saved it, or start from `grade template`."
  nl: "Het bestand is leeg. Controleer of je het hebt opgeslagen, of begin met `grade template`."
  de: "Die Datei ist leer. Prüfe, ob du sie gespeichert hast, oder beginne mit `grade template`."
no_sections:
  en: "This is not an answer file for this assignment: it has no heading such as `{section}:`. Start from `grade template`."
  nl: "Dit is geen antwoordbestand voor deze opdracht: er staat geen kop in zoals `{section}:`. Begin met `grade template`."
  de: "Das ist keine Antwortdatei für diese Aufgabe: Es fehlt eine Überschrift wie `{section}:`. Beginne mit `grade template`."
no_heading:
  en: "`{key}` stands under no heading. Put its exercise above it, such as `{section}:`."
  nl: "`{key}` staat onder geen enkele kop. Zet de opgave erboven, zoals `{section}:`."
  de: "`{key}` steht unter keiner Überschrift. Setze die Aufgabe darüber, etwa `{section}:`."
value_on_heading:
  en: "`{section}:` is a heading, so the text after it is not read. Put each answer on its own line below it, as `key: answer`."
  nl: "`{section}:` is een kop, dus de tekst erachter wordt niet gelezen. Zet elk antwoord op een eigen regel eronder, als `sleutel: antwoord`."
  de: "`{section}:` ist eine Überschrift, der Text dahinter wird nicht gelesen. Schreibe jede Antwort in eine eigene Zeile darunter, als `Schlüssel: Antwort`."
swallowed:
  en: "`{key}` is indented so far that it is part of the block above. Move it left, in line with the other keys."
  nl: "`{key}` springt zo ver in dat het bij het blok erboven hoort. Schuif het naar links, gelijk met de andere sleutels."
  de: "`{key}` ist so weit eingerückt, dass es zum Block darüber gehört. Rücke es nach links, bündig mit den anderen Schlüsseln."
repeated:
  en: "The key `{key}` is repeated: it stands on line {first} and on line {second}. Keep one of the two, or, if they answer different exercises, put back the heading between them."
  nl: "De sleutel `{key}` staat er dubbel: op regel {first} en op regel {second}. Houd een van de twee, of zet de kop ertussen terug als ze bij verschillende opgaven horen."
  de: "Der Schlüssel `{key}` ist doppelt: Er steht in Zeile {first} und in Zeile {second}. Behalte einen von beiden, oder setze die Überschrift dazwischen wieder ein, wenn sie zu verschiedenen Aufgaben gehören."
did_you_mean:
  en: "`{key}` is an unknown key. Did you mean `{meant}`?"
  nl: "`{key}` is een onbekende sleutel. Bedoelde je `{meant}`?"
  de: "`{key}` ist ein unbekannter Schlüssel. Meintest du `{meant}`?"
unknown:
  en: "`{key}` is an unknown key, so it is not read. The keys here are: {known}."
  nl: "`{key}` is een onbekende sleutel en wordt niet gelezen. De sleutels hier zijn: {known}."
  de: "`{key}` ist ein unbekannter Schlüssel und wird nicht gelesen. Die Schlüssel hier sind: {known}."
stray:
  en: "`{text}` is not read. Write an answer as `key: answer`, with a colon, or start a note with #."
  nl: "`{text}` wordt niet gelezen. Schrijf een antwoord als `sleutel: antwoord`, met dubbele punt, of begin een notitie met #."
  de: "`{text}` wird nicht gelesen. Schreibe eine Antwort als `Schlüssel: Antwort`, mit Doppelpunkt, oder beginne eine Notiz mit #."
not_bits:
  en: "`{text}` is not a pattern. Use only the digits 0 and 1, such as 1 0 1, with no remarks."
  nl: "`{text}` is geen patroon. Gebruik alleen de cijfers 0 en 1, zoals 1 0 1, zonder opmerkingen."
  de: "`{text}` ist kein Muster. Verwende nur die Ziffern 0 und 1, etwa 1 0 1, ohne Bemerkungen."
not_label:
  en: "`{text}` is not the label of a row or column. Write the rows with only the digits 0 and 1, and no remarks."
  nl: "`{text}` is geen label van een rij of kolom. Schrijf de rijen met alleen de cijfers 0 en 1, zonder opmerkingen."
  de: "`{text}` ist keine Beschriftung einer Zeile oder Spalte. Schreibe die Zeilen nur mit den Ziffern 0 und 1, ohne Bemerkungen."
too_long:
  en: "This is longer than the limit of {limit} nodes."
  nl: "Dit is langer dan de limiet van {limit} knopen."
  de: "Das ist länger als die Grenze von {limit} Knoten."
ragged:
  en: "Row {row} has {width} cells, but the other rows have {usual}. Make all rows equally long."
  nl: "Rij {row} heeft {width} cellen, maar de andere rijen hebben er {usual}. Maak alle rijen even lang."
  de: "Zeile {row} der Matrix hat {width} Zellen, die anderen haben {usual}. Mache alle Zeilen gleich lang."
not_number:
  en: "`{text}` is not a number, or it is not clear which number you mean. Write just one, with no remarks, and a fraction with decimals, such as 0.25."
  nl: "`{text}` is geen getal, of het is niet duidelijk welk getal je bedoelt. Schrijf er precies één, zonder opmerkingen, en een breuk met decimalen, zoals 0,25."
  de: "`{text}` ist keine Zahl, oder es ist unklar, welche Zahl du meinst. Schreibe genau eine, ohne Bemerkungen, und einen Bruch mit Nachkommastellen, etwa 0,25."
not_percent:
  en: "This figure is not a percentage. Write it without the % sign."
  nl: "Dit getal is geen percentage. Schrijf het zonder procentteken."
  de: "Diese Zahl ist kein Prozentwert. Schreibe sie ohne Prozentzeichen."
thousands:
  en: "This can be read as {small} or as {large}. Write it without a mark between the thousands."
  nl: "Dit kan {small} of {large} betekenen. Schrijf het zonder teken tussen de duizendtallen."
  de: "Das kann {small} oder {large} bedeuten. Schreibe es ohne Tausendertrennzeichen."
not_verdict:
  en: "`{text}` is not yes or no, or more than that. Write just that word; reasons go under `explanation`."
  nl: "`{text}` is geen ja of nee, of meer dan dat. Schrijf alleen dat woord; redenen horen bij `explanation`."
  de: "`{text}` ist weder ja noch nein, oder mehr als das. Schreibe nur dieses Wort; Gründe gehören unter `explanation`."
two_rows:
  en: "`{text}` can be read as {first} or as {second}. Write the one you mean, with only the digits 0 and 1."
  nl: "`{text}` kan {first} of {second} betekenen. Schrijf op wat je bedoelt, met alleen de cijfers 0 en 1."
  de: "`{text}` kann {first} oder {second} bedeuten. Schreibe auf, was du meinst, nur mit den Ziffern 0 und 1."
two_matrices:
  en: "More than one part of this could be the matrix. Keep only the weights, with the digits 0 and 1."
  nl: "Meer dan één deel hiervan kan de matrix zijn. Laat alleen de gewichten staan, met de cijfers 0 en 1."
  de: "Mehr als ein Teil davon könnte die Matrix sein. Lass nur die Gewichte stehen, mit den Ziffern 0 und 1."
unclear_margin:
  en: "The first row or column is either one too many, or a pattern drawn beside the weights. Leave it out, or set it apart with a line."
  nl: "De eerste rij of kolom is er één te veel, of het is een patroon naast de gewichten. Laat die weg, of zet er een streep tussen."
  de: "Die erste Zeile oder Spalte ist entweder eine zu viel oder ein Muster neben den Gewichten. Lass sie weg oder trenne sie mit einem Strich ab."
empty_cells:
  en: "This matrix has empty cells, and it is not clear where they are. Write a 0 in each of them."
  nl: "Deze matrix heeft lege cellen, en het is niet duidelijk waar die staan. Zet in elke lege cel een 0."
  de: "Diese Matrix hat leere Zellen, und es ist unklar, wo sie stehen. Schreibe in jede davon eine 0."
label_order:
  en: "The labels of this matrix do not count up from the first node. Give every row and column, in order."
  nl: "De labels van deze matrix lopen niet op vanaf de eerste knoop. Geef alle rijen en kolommen, op volgorde."
  de: "Die Beschriftungen dieser Matrix zählen nicht vom ersten Knoten an aufwärts. Gib alle Zeilen und Spalten der Reihe nach an."
in_comment:
  en: "`{text}` stands in a comment, and nothing after a # is read. Put it after `{key}:`, without the #."
  nl: "`{text}` staat in commentaar, en wat na een # komt wordt niet gelezen. Zet het achter `{key}:`, zonder de #."
  de: "`{text}` steht in einem Kommentar, und was nach einem # kommt, wird nicht gelesen. Schreibe es hinter `{key}:`, ohne das #."
not_numbers:
  en: "`{text}` is not a row of whole numbers. Write one for each node, such as 2 0 13."
  nl: "`{text}` is geen rij gehele getallen. Schrijf er één voor elke knoop, zoals 2 0 13."
  de: "`{text}` ist keine Reihe ganzer Zahlen. Schreibe für jeden Knoten eine, etwa 2 0 13."
fractions:
  en: "The fractions in `{text}` may have been reduced. Write the sums before dividing, such as 2 0 13."
  nl: "De breuken in `{text}` zijn misschien vereenvoudigd. Schrijf de sommen vóór het delen op, zoals 2 0 13."
  de: "Die Brüche in `{text}` sind vielleicht gekürzt. Schreibe die Summen vor dem Teilen auf, etwa 2 0 13."
run_together:
  en: "`{text}` has more digits than the {size} nodes, so it is not clear where each number ends. Put spaces between the numbers."
  nl: "`{text}` heeft meer cijfers dan de {size} knopen, dus het is niet duidelijk waar elk getal eindigt. Zet spaties tussen de getallen."
  de: "`{text}` hat mehr Ziffern als die {size} Knoten, daher ist unklar, wo jede Zahl endet. Setze Leerzeichen zwischen die Zahlen."
other_assignment:
  en: "This file is for the assignment “{named}”, not for “{wanted}”. Take another file, or choose its own assignment with --assignment."
  nl: "Dit bestand hoort bij de opdracht ‘{named}’, niet bij ‘{wanted}’. Neem een ander bestand, of kies de bijbehorende opdracht met --assignment."
  de: "Diese Datei gehört zur Aufgabe „{named}“, nicht zu „{wanted}“. Nimm eine andere Datei oder wähle ihre Aufgabe mit --assignment."
other_sections:
  en: "This file seems to be for another assignment. It has the heading “{found}”, but this assignment starts with “{section}:”."
  nl: "Dit bestand lijkt bij een andere opdracht te horen. Er staat de kop ‘{found}’ in, maar deze opdracht begint met ‘{section}:’."
  de: "Diese Datei scheint zu einer anderen Aufgabe zu gehören. Sie hat die Überschrift „{found}“, diese Aufgabe beginnt aber mit „{section}:“."
which_assignment:
  en: "Say with --assignment which assignment to mark. The files are for: {found}."
  nl: "Geef met --assignment aan welke opdracht je wilt nakijken. De bestanden horen bij: {found}."
  de: "Gib mit --assignment an, welche Aufgabe bewertet werden soll. Die Dateien gehören zu: {found}."
not_percentage:
  en: "`{text}` is not a percentage, or it is not clear which one you mean. Write one number from 0 to 100, such as 70 for 7 out of 10."
  nl: "`{text}` is geen percentage, of het is niet duidelijk welk je bedoelt. Schrijf één getal van 0 tot en met 100, zoals 70 voor 7 van de 10."
  de: "`{text}` ist keine Prozentzahl, oder es ist unklar, welche du meinst. Schreibe eine Zahl von 0 bis 100, etwa 70 für 7 von 10."
not_whole_number:
  en: "`{text}` is not a number, or it is not clear which number you mean. Write one whole number, in digits."
  nl: "`{text}` is geen getal, of het is niet duidelijk welk getal je bedoelt. Schrijf één geheel getal, in cijfers."
  de: "`{text}` ist keine Zahl, oder es ist unklar, welche Zahl du meinst. Schreibe eine ganze Zahl, in Ziffern."

# The only words that the reader passes over. Add none with which a student could deny, doubt or
# correct an answer, or give another: nothing about the writer, no verdict, and no negation but
# under `denying_words`.
label_words:  # beside a matrix, and in the reason for a yes or no
  en: >-
    input inputs output outputs in out inp node nodes neuron neurons unit units row rows column
    columns col weight weights matrix layer layers pattern patterns cue cues middle hidden new
    disjunction negation recall picture pictures code word words bit bits pair
    array np begin end bmatrix pmatrix
  nl: >-
    input inputs output outputs invoer uitvoer uit knoop knopen eenheid eenheden rij rijen kolom
    kolommen gewicht gewichten matrix laag lagen patroon patronen middenpatroon middenpatronen
    nieuwe disjunctie negatie plaatje plaatjes woord woorden paar
  de: >-
    Eingabe Eingaben Ausgabe Ausgaben ein aus Knoten Neuronen Einheit Einheiten Zeile Zeilen Spalte
    Spalten Gewicht Gewichte Matrix Schicht Schichten Muster Mittelmuster Mitte Reiz Reize neue
    Disjunktion Negation Abruf Bild Bilder Wort Wörter
reason_words:  # in the reason for a yes or no
  en: >-
    a b c d an the it its they their them that which each every all both same also too only already
    always still again then and of on to for from with by at as into between after
    is are be been get gets has have give gives recalls recalled contain contains share shares
    shared overlap overlaps overlapping interfere interferes interference crosstalk fire fires
    lacks use uses need needs set sets stay stays keep keeps become becomes fill fills cover covers
    add adds learn learns learned learnt learning taught stored activate activates
    active silent empty full saturated equal different larger smaller more many much linear
    one ones two three four zero zeros single first second network memory connection connections
    sum sums threshold subset superset part union xor
    can could do does will would should must produce produces return returns yield yields lead leads
    well this these there when if than instead case cases target result separate distinguish
    tell apart linearly separable merged mixed
  nl: >-
    de het een ze hun die dat elke alle beide allebei dezelfde hetzelfde ook alleen al altijd nog
    dan en van op te naar voor met door bij na is zijn wordt worden heeft hebben geeft geven
    haalt halen bevat bevatten deelt delen gedeeld overlap overlapt overlappen vuurt vuren mist
    gebruikt gebruiken blijft blijven leert geleerd opgeslagen actief leeg vol verzadigd gelijk
    verschillend groter kleiner meer veel lineair één enen twee nul nullen netwerk geheugen
    connectie connecties som sommen drempel deel deelverzameling
    kan kunnen moet moeten er als dit deze wanneer levert leidt tot scheiden onderscheiden
  de: >-
    der die das den dem des eine einen einer es sie sich ihre jede jeder alle beide dieselben
    dieselbe gleichen auch nur schon immer noch dann und von auf zu für mit durch bei nach im ab
    ist sind wird werden hat haben gibt ergibt ergeben liefert liefern abruft ruft enthält
    enthalten teilt teilen überlappt überlappen überschneiden feuert feuern fehlt nutzt nutzen
    bleibt bleiben lernt gelernt gespeichert gesetzt aktiv leer voll gesättigt gleich verschieden
    größer kleiner mehr viele linear Eins Einsen zwei Null Nullen Netz Netzwerk Verbindung
    Verbindungen Summe Summen Schwelle Teil Teilmenge
    kann können muss müssen lässt wenn als dies diese führt ebenfalls trennen unterscheiden
denying_words:  # in the reason for a no
  en: not cannot never neither nor
  nl: niet nooit geen
  de: nicht nie kein keine
success_words:  # in the reason for a yes, or beside one of the `denying_words`
  en: possible solve solves solved work works
  nl: mogelijk lost oplossen opgelost werkt
  de: möglich löst lösen gelöst funktioniert
