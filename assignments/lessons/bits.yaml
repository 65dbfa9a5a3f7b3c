# docs/lessons.md has the format. tests/tui/course/test_bits_lesson.py checks what the texts claim.
format: 1
title: {en: Bits, nl: Bits, de: Bits}
about:
  en: Play twenty questions, invent a code, and outwit a predictor. You find out what I and R measure, and what PM is trying to do.
  nl: Speel een raadspel, bedenk een code en wees een voorspeller te slim af. Je ontdekt wat I en R meten, en wat PM probeert te doen.
  de: Spiele ein Ratespiel, erfinde einen Code und überliste einen Prädiktor. Du findest heraus, was I und R messen und was PM erreichen will.
sketch: lab

shared:
  weather: &weather
    - &sun
      name: {en: sun, nl: zon, de: Sonne}
      pixels: |
        ..#..#..#..
        ....###....
        .#.#####.#.
        ...#####...
        ....###....
        ..#..#..#..
    - name: {en: cloud, nl: wolk, de: Wolke}
      pixels: |
        ...........
        ...###.....
        ..#####.#..
        .#########.
        ###########
        .#########.
    - name: {en: rain, nl: regen, de: Regen}
      pixels: |
        ...####....
        .########..
        .#########.
        ...........
        ..#..#..#..
        .#..#..#...
    - &storm
      name: {en: storm, nl: onweer, de: Gewitter}
      pixels: |
        ......##...
        .....##....
        ...######..
        .....##....
        ....##.....
        ...#.......

steps:
  secret:
    title: {en: Twenty questions, nl: Raad de letter, de: Errate den Buchstaben}
    say:
      en: I am thinking of one of these letters, and I only answer yes or no. Luck will not help you, because I may change my mind as long as my answers stay true.
      nl: Ik denk aan een van deze letters, en ik antwoord alleen met ja of nee. Geluk helpt je niet, want ik mag me bedenken zolang mijn antwoorden waar blijven.
      de: Ich denke an einen dieser Buchstaben und antworte nur mit Ja oder Nein. Glück hilft dir nicht, denn ich darf wechseln, solange meine Antworten wahr bleiben.
    show: {kind: twenty_questions, tiles: ABCDEFGH, secret: yes}
    do:
      en: Find my letter in {fewest} questions. Move the line with ← and →, and press space to ask.
      nl: Vind mijn letter met {fewest} vragen. Verschuif de streep met ← en →, en vraag met spatie.
      de: Finde meinen Buchstaben mit {fewest} Fragen. Verschiebe den Strich mit ← und →, und frage mit der Leertaste.
    hint:
      en: Put the line in the middle. Then either answer rules out half of the letters.
      nl: Zet de streep in het midden. Dan valt bij elk antwoord de helft van de letters af.
      de: Setze den Strich in die Mitte. Dann fällt bei jeder Antwort die Hälfte der Buchstaben weg.
    done:
      en: It was {letter}! Each answer halved what was left, from 8 to 4 to 2 to 1. An answer that halves the possibilities is worth one bit.
      nl: Het was {letter}! Elk antwoord halveerde de rest, van 8 naar 4 naar 2 naar 1. Een antwoord dat de mogelijkheden halveert, is één bit waard.
      de: Es war {letter}! Jede Antwort hat den Rest halbiert, von 8 auf 4 auf 2 auf 1. Eine Antwort, die die Möglichkeiten halbiert, ist ein Bit wert.

  lopsided:
    title: {en: A lopsided alphabet, nl: Een scheef verdeeld alfabet, de: Ein ungleiches Alphabet}
    say:
      en: Now I draw one of these tiles from a bag, and half of them say E. Plan your questions in advance. Under each tile you see its answers, with 1 for yes.
      nl: Nu trek ik een van deze stenen uit een zak, en op de helft staat een E. Plan je vragen vooraf. Onder elke steen zie je zijn antwoorden, met 1 voor ja.
      de: Jetzt ziehe ich einen dieser Steine aus einem Beutel, und die Hälfte zeigt ein E. Plane deine Fragen im Voraus. Unter jedem Stein stehen seine Antworten, mit 1 für Ja.
    show: {kind: twenty_questions, tiles: NATTEEEE}
    do:
      en: Ask until all four letters stand apart, with fewer than 2 questions on average.
      nl: Vraag door tot alle vier de letters apart staan, met gemiddeld minder dan 2 vragen.
      de: Frage, bis alle vier Buchstaben getrennt sind, und komm im Mittel mit weniger als 2 Fragen aus.
    hint:
      en: Halve the tiles, not the letters. Start with the line just before the first E.
      nl: Halveer de stenen, niet de letters. Begin met de streep vlak voor de eerste E.
      de: Halbiere die Steine, nicht die Buchstaben. Beginne mit dem Strich direkt vor dem ersten E.
    done:
      en: No plan beats {questions} questions. That limit is the bag's entropy. It says how much there is to find out about a tile, here {entropy} bits.
      nl: Geen plan doet het beter dan {questions} vragen. Die grens is de entropie van de zak. Ze zegt hoeveel er over een steen te weten valt, hier {entropy} bits.
      de: Kein Plan schlägt {questions} Fragen. Diese Grenze ist die Entropie des Beutels. Sie sagt, wie viel es über einen Stein zu erfahren gibt, hier {entropy} Bit.

  certain:
    title: {en: No surprise, nl: Geen verrassing, de: Keine Überraschung}
    say:
      en: Eight different letters had an entropy of 3 bits, and the lopsided bag had 1.75. Here is a third bag, and you know what is in it.
      nl: Acht verschillende letters hadden een entropie van 3 bits, en de zak met de vele E's 1,75. Hier is een derde zak, en je weet wat erin zit.
      de: Acht verschiedene Buchstaben hatten eine Entropie von 3 Bit, der Beutel mit den vielen E 1,75. Hier ist ein dritter Beutel, und du weißt, was darin ist.
    show: {kind: twenty_questions, tiles: EEEEEEEE, solved: yes}
    do: {en: "What is its entropy?", nl: "Wat is de entropie ervan?", de: "Wie groß ist seine Entropie?"}
    answer: entropy
    choose:
      - say: {en: 3 bits, nl: 3 bits, de: 3 Bit}
        is: "3"
        why:
          en: There are eight tiles, but you only need to know the letter.
          nl: Er zijn acht stenen, maar je hoeft alleen de letter te weten.
          de: Es sind acht Steine, aber du musst nur den Buchstaben wissen.
      - say: {en: 1 bit, nl: 1 bit, de: 1 Bit}
        is: "1"
        why:
          en: You could ask “Is it E?”, but would the answer be news?
          nl: Je kunt ‘Is het E?’ vragen, maar is het antwoord dan nieuws?
          de: Du könntest „Ist es E?“ fragen, aber wäre die Antwort etwas Neues?
      - {say: {en: 0 bits, nl: 0 bits, de: 0 Bit}, is: "0"}
    done:
      en: You need no question at all. What never changes tells you nothing.
      nl: Je hebt geen enkele vraag nodig. Wat nooit verandert, vertelt je niets.
      de: Du brauchst gar keine Frage. Was sich nie ändert, verrät dir nichts.

  words:
    title: {en: Send the weather, nl: Sein het weer door, de: Funke das Wetter}
    say:
      en: Each day you send a friend the weather, with just two bits. The column under a picture is its *code word*. So far every word is 00, so your friend learns nothing.
      nl: Elke dag sein je een vriend het weer door, met maar twee bits. De kolom onder een plaatje is zijn *codewoord*. Elk woord is nu nog 00, dus je vriend wordt niets wijzer.
      de: Jeden Tag funkst du einer Freundin das Wetter, mit nur zwei Bit. Die Spalte unter einem Bild ist sein *Codewort*. Noch ist jedes Wort 00, also erfährt sie nichts.
    show: {kind: code, pictures: *weather, views: information, goal: distinct}
    do:
      en: Flip bits until your friend can always tell which weather it is. Watch the bar as you go.
      nl: Zet bits om tot je vriend altijd weet welk weer het is. Let intussen op de balk.
      de: Kippe Bits, bis deine Freundin immer weiß, wie das Wetter ist. Achte dabei auf den Balken.
    hint:
      en: Two bits make four words, 00, 01, 10 and 11. Give each picture its own.
      nl: Met twee bits maak je vier woorden, 00, 01, 10 en 11. Geef elk plaatje een eigen woord.
      de: Zwei Bit ergeben vier Wörter, 00, 01, 10 und 11. Gib jedem Bild sein eigenes.
    done:
      en: The bar is the information I. It measures how much a word tells about the picture. It drops when pictures share a word, and is full when none do.
      nl: De balk is de informatie I. Die meet hoeveel een woord over het plaatje vertelt. Delen plaatjes een woord, dan daalt ze; anders is de balk vol.
      de: Der Balken ist die Information I. Sie misst, wie viel ein Wort über das Bild verrät. Teilen sich Bilder ein Wort, sinkt sie; sonst ist er voll.

  third_bit:
    title: {en: One more bit, nl: Nog een bit, de: Noch ein Bit}
    say:
      en: With two bits, this code had I = 2. Now it has a third. Each bit alone halves the four pictures, so each alone tells 1 bit.
      nl: Met twee bits had deze code I = 2. Nu is er een derde bij. Elk bit halveert in zijn eentje de vier plaatjes, en vertelt dus op zich 1 bit.
      de: Mit zwei Bit hatte dieser Code I = 2. Jetzt hat er ein drittes. Jedes Bit halbiert für sich die vier Bilder, verrät also allein 1 Bit.
    show:
      kind: code
      pictures: *weather
      words: [000, 010, 101, 111]
      views: [alone, information, redundancy]
      covers: [information, redundancy]
    do:
      en: How much do the three bits tell together?
      nl: Hoeveel vertellen de drie bits samen?
      de: Wie viel verraten die drei Bits zusammen?
    answer: I
    choose:
      - say: {en: "I = 3 bits", nl: "I = 3 bits", de: "I = 3 Bit"}
        is: "3"
        why:
          en: Compare the rows of bit 1 and bit 3. Does your friend hear anything new?
          nl: Vergelijk de rijen van bit 1 en bit 3. Hoort je vriend iets nieuws?
          de: Vergleiche die Zeilen von Bit 1 und Bit 3. Erfährt deine Freundin etwas Neues?
      - {say: {en: "I = 2 bits", nl: "I = 2 bits", de: "I = 2 Bit"}, is: "2"}
    done:
      en: Bit 3 only repeats bit 1. Of 3 bits, 2 are news and 1 is a repeat. The redundancy R is repeats divided by news, here 1 ÷ 2 = {R}.
      nl: Bit 3 herhaalt alleen bit 1. Van de 3 bits zijn er 2 nieuw en is 1 een herhaling. De redundantie R is herhaling gedeeld door nieuws, hier 1 ÷ 2 = {R}.
      de: Bit 3 wiederholt nur Bit 1. Von 3 Bit sind 2 neu, und 1 ist Wiederholung. Die Redundanz R ist Wiederholtes geteilt durch Neues, hier 1 ÷ 2 = {R}.

  easy_guess:
    title: {en: You are the predictor, nl: Jij bent de voorspeller, de: Du bist der Prädiktor}
    say:
      en: Can you catch a repeat without seeing the code? Someone else sends the weather now. Each day you see bit 1, and you guess bit 2.
      nl: Kun je herhaling ontdekken zonder de code te zien? Iemand anders seint nu het weer door. Elke dag zie je bit 1, en raad je bit 2.
      de: Erkennst du Wiederholung, ohne den Code zu sehen? Jetzt funkt jemand anderes das Wetter. Jeden Tag siehst du Bit 1 und rätst Bit 2.
    show: {kind: predictor, words: [01, 01, 10, 10], seed: 1}
    do: &guess
      en: Type 0 or 1 to guess today's bit 2.
      nl: Typ 0 of 1 om bit 2 van vandaag te raden.
      de: Tippe 0 oder 1, um das heutige Bit 2 zu erraten.
    done:
      en: You got {right} of {days}. Bit 2 is always the opposite of bit 1, so it brings no news, and R = {R}. A bit that can be predicted is a repeat.
      nl: Je had er {right} van de {days} goed. Bit 2 is steeds het omgekeerde van bit 1, dus het brengt geen nieuws, en R = {R}. Een voorspelbaar bit is een herhaling.
      de: Du hattest {right} von {days} richtig. Bit 2 ist immer das Gegenteil von Bit 1, bringt also nichts Neues, und R = {R}. Ein vorhersagbares Bit ist eine Wiederholung.

  hard_guess:
    title: {en: A tougher opponent, nl: Een lastiger tegenstander, de: Ein härterer Gegner}
    say:
      en: The sender has noticed you, and has changed the code. Can you find the rule this time?
      nl: De afzender heeft je door en heeft de code veranderd. Vind je de regel nu ook?
      de: Der Absender hat dich bemerkt und den Code geändert. Findest du die Regel auch diesmal?
    show: {kind: predictor, words: [00, 01, 10, 11], seed: 4}
    do: *guess
    done:
      en: You got {right} of {days}, but there was no rule. Even the best predictor can only toss a coin. Nothing is repeated, so R = {R}.
      nl: Je had er {right} van de {days} goed, maar er was geen regel. Zelfs de beste voorspeller kan alleen een munt opgooien. Niets wordt herhaald, dus R = {R}.
      de: Du hattest {right} von {days} richtig, aber es gab keine Regel. Selbst der beste Prädiktor kann nur eine Münze werfen. Nichts wird wiederholt, also ist R = {R}.

  unit:
    title: {en: Now change sides, nl: Wissel nu van kant, de: Wechsle jetzt die Seite}
    say:
      en: In a network, each bit is set by a *unit*, and now you play the units. A *predictor* tallies eight days of your words, and reads you like a book.
      nl: In een netwerk komt elk bit van een *eenheid*, en nu speel jij de eenheden. Een *voorspeller* turft acht dagen lang je woorden, en heeft je helemaal door.
      de: In einem Netz wird jedes Bit von einer *Einheit* gesetzt, und jetzt spielst du die Einheiten. Ein *Prädiktor* zählt acht Tage lang deine Wörter mit und durchschaut dich völlig.
    show:
      kind: code
      pictures: *weather
      words: [00, 00, 11, 11]
      views: [odds, information, redundancy]
      goal: independent
    do:
      en: Flip bits until the predictor can only toss a coin, whatever bit 1 is.
      nl: Zet bits om tot de voorspeller alleen nog een munt kan opgooien, wat bit 1 ook is.
      de: Kippe Bits, bis der Prädiktor nur noch eine Münze werfen kann, egal was Bit 1 ist.
    hint:
      en: Leave bit 1 alone. Let bit 2 tell sun from cloud, and rain from storm.
      nl: Laat bit 1 staan. Laat bit 2 zon van wolk onderscheiden, en regen van onweer.
      de: Lass Bit 1, wie es ist. Lass Bit 2 Sonne von Wolke unterscheiden und Regen von Gewitter.
    done:
      en: R fell to {R}, and I rose to {I} by itself! To escape the predictor, bit 2 had to say something new about the weather.
      nl: R zakte naar {R}, en I steeg vanzelf naar {I}! Om aan de voorspeller te ontsnappen, moest bit 2 iets nieuws over het weer zeggen.
      de: R fiel auf {R}, und I stieg von selbst auf {I}! Um dem Prädiktor zu entkommen, musste Bit 2 etwas Neues über das Wetter sagen.

  score:
    title: {en: Keeping score, nl: De score, de: Der Punktestand}
    say:
      en: The *dependency D* is the units' score against the best predictors. A bit scores 0 if the others give it away, and 0.25 if it stays a coin toss (a miss of ½, squared). So your two bits had D = 0.5.
      nl: De *afhankelijkheid D* is de score van de eenheden tegen de beste voorspellers. Een bit scoort 0 als de andere het verraden, en 0,25 als het kop of munt blijft (een fout van ½, in het kwadraat). Jouw twee bits hadden dus D = 0,5.
      de: Die *Abhängigkeit D* ist der Punktestand der Einheiten gegen die besten Prädiktoren. Ein Bit bringt 0, wenn die anderen es verraten, und 0,25, wenn es ein Münzwurf bleibt (ein Fehler von ½, quadriert). Deine zwei Bits hatten also D = 0,5.
    show: {kind: code, pictures: *weather, words: &copied [000, 010, 101, 111], views: dependency}
    do:
      en: Now bit 3 copies bit 1. What is D?
      nl: Nu is bit 3 een kopie van bit 1. Wat is D?
      de: Jetzt kopiert Bit 3 das Bit 1. Wie groß ist D?
    answer: D
    choose:
      - say: {en: "D = 0.75", nl: "D = 0,75", de: "D = 0,75"}
        is: "0.75"
        why:
          en: The predictor of bit 3 sees bit 1. Does it have to toss a coin?
          nl: De voorspeller van bit 3 ziet bit 1. Moet hij dan nog gokken?
          de: Der Prädiktor von Bit 3 sieht Bit 1. Muss er da noch raten?
      - say: {en: "D = 0.5", nl: "D = 0,5", de: "D = 0,5"}
        is: "0.5"
        why:
          en: Bit 3 scores nothing, true. But the predictor of bit 1 now sees bit 3.
          nl: Bit 3 scoort inderdaad niets. Maar de voorspeller van bit 1 ziet nu bit 3.
          de: Bit 3 bringt nichts, stimmt. Aber der Prädiktor von Bit 1 sieht jetzt Bit 3.
      - {say: {en: "D = 0.25", nl: "D = 0,25", de: "D = 0,25"}, is: "0.25"}
    done:
      en: Bits 1 and 3 give each other away, so only bit 2 scores. Despite its name, a higher D is better. It runs from 0, where every bit can be guessed, up to a quarter of the entropy.
      nl: Bit 1 en 3 verraden elkaar, dus alleen bit 2 scoort. Ondanks de naam is een hogere D beter. Ze loopt van 0, als elk bit te raden is, tot een kwart van de entropie.
      de: Bit 1 und 3 verraten einander, also punktet nur Bit 2. Trotz des Namens ist ein höheres D besser. Es reicht von 0, wenn sich jedes Bit erraten lässt, bis zu einem Viertel der Entropie.

  lazy:
    title: {en: A lazy unit, nl: Een luie eenheid, de: Eine faule Einheit}
    say:
      en: Here is an easier way to repeat nothing. Unit 2 always says 0, and R is 0 too.
      nl: Niets herhalen kan ook makkelijker. Eenheid 2 zegt altijd 0, en R is ook 0.
      de: Nichts zu wiederholen geht auch bequemer. Einheit 2 sagt immer 0, und R ist ebenfalls 0.
    show:
      kind: code
      pictures: *weather
      words: [00, 00, 10, 10]
      views: [information, redundancy, dependency]
      covers: [information, dependency]
    do:
      en: Is this code as good as yours?
      nl: Is deze code even goed als de jouwe?
      de: Ist dieser Code so gut wie deiner?
    choose:
      - say: {en: "Yes, since R is 0", nl: "Ja, want R is 0", de: "Ja, denn R ist 0"}
        why:
          en: Your friend receives 10. Is it rain or a storm?
          nl: Je vriend ontvangt 10. Is het regen of onweer?
          de: Deine Freundin empfängt 10. Ist es Regen oder Gewitter?
      - say: {en: "No, its I is lower", nl: "Nee, de I is lager", de: "Nein, sein I ist kleiner"}
        right: yes
    done:
      en: A low R is no virtue by itself. A good code has a high I and a low R. And the lazy unit scores nothing, since any predictor can guess “always 0”.
      nl: Een lage R is op zich geen verdienste. Een goede code heeft een hoge I én een lage R. En de luie eenheid scoort niets, want ‘altijd 0’ raadt elke voorspeller.
      de: Ein niedriges R allein ist kein Vorzug. Ein guter Code hat ein hohes I und ein niedriges R. Und die faule Einheit punktet nicht, denn „immer 0“ errät jeder Prädiktor.

  watch:
    title: {en: A network plays both sides, nl: Een netwerk speelt beide kanten, de: Ein Netz spielt beide Seiten}
    say:
      en: Each unit has a predictor, which learns to guess it from the other unit. Each unit learns to make that guess wrong. Nobody gives them the words.
      nl: Elke eenheid heeft een voorspeller, die haar bit leert raden uit het andere. Elke eenheid leert die gok te laten mislukken. Niemand geeft ze de woorden.
      de: Jede Einheit hat einen Prädiktor, der lernt, sie aus der anderen zu erraten. Jede Einheit lernt, ihn in die Irre zu führen. Niemand gibt die Wörter vor.
    show: {kind: learned_code, pictures: *weather, seed: 5}
    do:
      en: Can it find a code as good as yours?
      nl: Vindt het een code die zo goed is als de jouwe?
      de: Findet es einen Code, der so gut ist wie deiner?
    done:
      en: "It reached I = {I} and R = {R}. This contest is predictability minimisation, or PM, which Jürgen Schmidhuber published in 1992. Not every start succeeds: space tries another."
      nl: "Het haalde I = {I} en R = {R}. Deze wedstrijd heet voorspelbaarheidsminimalisatie of PM, in 1992 gepubliceerd door Jürgen Schmidhuber. Niet elke start lukt: met spatie probeer je een andere."
      de: "Es erreicht I = {I} und R = {R}. Jürgen Schmidhuber hat diesen Wettstreit 1992 als Vorhersagbarkeitsminimierung (PM) veröffentlicht. Nicht jeder Start gelingt: Die Leertaste startet neu."

  fraction:
    title: {en: Part of a bit, nl: Een deel van een bit, de: Ein Teil von einem Bit}
    say:
      en: An answer is worth a whole bit when yes and no are equally likely. But here seven days in eight are sunny. Each day you send one bit, which answers the question “Is there a storm?”
      nl: Een antwoord is een heel bit waard als ja en nee even waarschijnlijk zijn. Maar hier zijn zeven van de acht dagen zonnig. Elke dag sein je één bit, als antwoord op de vraag ‘Onweert het?’
      de: Eine Antwort ist ein ganzes Bit wert, wenn Ja und Nein gleich wahrscheinlich sind. Hier aber sind sieben von acht Tagen sonnig. Jeden Tag funkst du ein Bit, als Antwort auf die Frage „Gewittert es?“
    show: {kind: code, pictures: [*sun, *storm], counts: [7, 1], words: [0, 1], views: information}
    do:
      en: How much does your friend learn on an average day?
      nl: Hoeveel komt je vriend gemiddeld per dag te weten?
      de: Wie viel erfährt deine Freundin im Mittel pro Tag?
    choose:
      - say: {en: Nothing, nl: Niets, de: Nichts}
        why:
          en: Without your bit, your friend would never know which day has the storm.
          nl: Zonder jouw bit weet je vriend nooit op welke dag het onweert.
          de: Ohne dein Bit wüsste deine Freundin nie, an welchem Tag es gewittert.
      - {say: {en: Less than 1 bit, nl: Minder dan 1 bit, de: Weniger als 1 Bit}, right: yes}
      - say: {en: Exactly 1 bit, nl: Precies 1 bit, de: Genau 1 Bit}
        why:
          en: Your friend already expects sun. Is “sun again” much news?
          nl: Je vriend verwacht al zon. Is ‘alweer zon’ dan groot nieuws?
          de: Deine Freundin erwartet schon Sonne. Ist „wieder Sonne“ eine große Neuigkeit?
    done:
      en: “Storm” narrows 8 days down to 1. That is three halvings, or {news_2} bits. “Sun” only narrows 8 down to 7, a small part of a halving, or {news_1} bits. I is the average over the days, (7 × {news_1} + {news_2}) ÷ 8 = {I} bits.
      nl: Bij ‘onweer’ blijft 1 van de 8 dagen over. Dat is drie keer halveren, dus {news_2} bits. Bij ‘zon’ blijven er 7 over, nog lang geen halvering, en dat is {news_1} bit. I is het gemiddelde per dag, (7 × {news_1} + {news_2}) ÷ 8 = {I} bit.
      de: Bei „Gewitter“ bleibt 1 von 8 Tagen übrig. Das sind drei Halbierungen, also {news_2} Bit. Bei „Sonne“ bleiben 7 übrig, längst keine Halbierung, nur {news_1} Bit. I ist das Mittel über die Tage, (7 × {news_1} + {news_2}) ÷ 8 = {I} Bit.

  uneven:
    title: {en: Lopsided weather, nl: "Vaak zon, zelden onweer", de: "Oft Sonne, selten Gewitter"}
    say:
      en: Of these nine days, four are sunny and one is stormy, so I is an average again. Alone, the two bits tell {alone_1} and {alone_2}. Together they tell {I}, so {repeated} bits are said twice.
      nl: Van deze negen dagen zijn er vier zonnig en onweert het op één, dus I is weer een gemiddelde. Los vertellen de twee bits {alone_1} en {alone_2}. Samen vertellen ze {I}, dus {repeated} bit wordt dubbel gezegd.
      de: Von diesen neun Tagen sind vier sonnig, und einer bringt Gewitter, also ist I wieder ein Mittelwert. Allein verraten die beiden Bits {alone_1} und {alone_2}. Zusammen verraten sie {I}, also werden {repeated} Bit doppelt gesagt.
    show:
      kind: code
      pictures: *weather
      counts: [4, 2, 2, 1]
      words: [00, 01, 11, 10]
      views: [alone, odds, information, redundancy]
      goal: independent
    do:
      en: Give both rows of the tally the same share of ones, without losing any I.
      nl: Geef beide rijen hetzelfde percentage enen, zonder dat I daalt.
      de: Gib beiden Zeilen denselben Anteil an Einsen, ohne dass I sinkt.
    hint:
      en: Sun is twice as common as cloud, and rain twice as common as storm. Let rain and storm swap words.
      nl: Zon komt twee keer zo vaak voor als wolk, en regen twee keer zo vaak als onweer. Laat regen en onweer van woord ruilen.
      de: Sonne ist doppelt so häufig wie Wolke, Regen doppelt so häufig wie Gewitter. Lass Regen und Gewitter ihre Wörter tauschen.
    done:
      en: Bit 1 no longer changes the odds, so R = {R}. That took some thought, with only four pictures.
      nl: Bit 1 verandert de kansen niet meer, dus R = {R}. Dat was even puzzelen, met maar vier plaatjes.
      de: Bit 1 ändert die Chancen nicht mehr, also ist R = {R}. Das war schon mit vier Bildern knifflig.

  spare:
    title: {en: A unit to spare, nl: Een eenheid te veel, de: Eine Einheit zu viel}
    say:
      en: Here is the code with the copied bit again. The weather holds only {entropy} bits of news, and there are three units to tell it.
      nl: Hier is de code met het gekopieerde bit weer. Het weer bevat maar {entropy} bits nieuws, en er zijn drie eenheden om het te vertellen.
      de: Hier ist wieder der Code mit dem kopierten Bit. Das Wetter enthält nur {entropy} Bit Neues, und drei Einheiten sollen es mitteilen.
    show:
      kind: code
      pictures: *weather
      words: *copied
      views: [information, redundancy, dependency]
      goal: independent
    do:
      en: Flip bits until the bar of D is full.
      nl: Zet bits om tot de balk van D vol is.
      de: Kippe Bits, bis der Balken von D voll ist.
    hint:
      en: Bits 1 and 2 tell it all. Let bit 3 be the same for every picture.
      nl: Bit 1 en 2 vertellen alles al. Maak bit 3 voor elk plaatje hetzelfde.
      de: Bit 1 und 2 verraten schon alles. Mach Bit 3 für jedes Bild gleich.
    done:
      en: Once all the news is told, a spare unit can only repeat it or keep quiet. So here it is right to be lazy. Will a real network find that out?
      nl: Als al het nieuws verteld is, kan een extra eenheid alleen herhalen of zwijgen. Hier is lui zijn dus juist goed. Ontdekt een echt netwerk dat ook?
      de: Ist alles Neue gesagt, kann eine überzählige Einheit nur wiederholen oder schweigen. Hier ist Faulheit also richtig. Findet ein echtes Netz das auch heraus?

  pixels:
    title: {en: The letters, nl: De letters, de: Die Buchstaben}
    say:
      en: Here are 5 of 82 characters, which come up as often as in English text. Their entropy is {entropy} bits. Each has 150 pixels, so its picture is already a code word of 150 bits.
      nl: Dit zijn 5 van 82 tekens, die zo vaak voorkomen als in Engelse tekst. Hun entropie is {entropy} bits. Elk heeft 150 pixels, dus het plaatje is al een codewoord van 150 bits.
      de: Das sind 5 von 82 Zeichen, die so oft vorkommen wie in englischem Text. Ihre Entropie ist {entropy} Bit. Jedes hat 150 Pixel, sein Bild ist also schon ein Codewort mit 150 Bit.
    show: {kind: letter_codes, letters: ocean, codes: pixels}
    do:
      en: What is the redundancy of the pixels?
      nl: Wat is de redundantie van de pixels?
      de: Wie groß ist die Redundanz der Pixel?
    choose:
      - say: {en: "R is about 0", nl: "R is ongeveer 0", de: "R ist etwa 0"}
        why:
          en: Cover one pixel. Could you guess it from its neighbours?
          nl: Dek één pixel af. Kun je hem raden uit zijn buren?
          de: Decke ein Pixel ab. Könntest du es aus seinen Nachbarn erraten?
      - say: {en: "R is about 1", nl: "R is ongeveer 1", de: "R ist etwa 1"}
        why:
          en: That would say everything twice. But here 150 bits carry just {entropy} bits of news.
          nl: Dan werd alles twee keer gezegd. Maar hier bevatten 150 bits slechts {entropy} bits nieuws.
          de: Dann würde alles zweimal gesagt. Aber hier enthalten 150 Bit nur {entropy} Bit Neues.
      - {say: {en: "R is more than 10", nl: "R is meer dan 10", de: "R ist größer als 10"}, right: yes}
    done:
      en: The pixels say it once, and then 14 more times. PM looks for a short code that keeps the bar of I and drops the repeats.
      nl: De pixels zeggen het één keer, en dan nog 14 keer. PM zoekt een korte code die I behoudt en de herhalingen weglaat.
      de: Die Pixel sagen es einmal und dann noch 14-mal. PM sucht einen kurzen Code, der I bewahrt und die Wiederholungen weglässt.

  online:
    title: {en: The experiment of 1993, nl: Het experiment van 1993, de: Das Experiment von 1993}
    say:
      en: Schmidhuber and Stefanie Lindstädt tried PM on such letters, as his thesis of 1993 reports. Here 8 units read the pixels. They learn *on-line*, one letter at a time.
      nl: Schmidhuber en Stefanie Lindstädt probeerden PM op zulke letters, aldus zijn habilitatieschrift (1993). Hier lezen 8 eenheden de pixels. Ze leren *online*, letter voor letter.
      de: Laut seiner Habilitationsschrift von 1993 erprobte Schmidhuber PM mit Stefanie Lindstädt an solchen Buchstaben. Hier lesen 8 Einheiten die Pixel. Sie lernen *online*, Buchstabe für Buchstabe.
    show: {kind: letter_codes, letters: ocean, codes: [pixels, untrained, online]}
    do:
      en: Untrained, some units are lazy, and some news is lost. What will training add to the bar?
      nl: Ongetraind zijn sommige eenheden lui, en gaat er nieuws verloren. Wat voegt training aan de balk toe?
      de: Untrainiert sind manche Einheiten faul, und Neues geht verloren. Was fügt das Training dem Balken hinzu?
    done:
      en: Each unit tries to fool its own predictor, so even the spare ones wake up. They now say {online_said} bits, but there are only {entropy} bits of news. The rest is repeats, so R rose and D fell.
      nl: Elke eenheid wil haar eigen voorspeller foppen, dus ook de overbodige worden wakker. Ze zeggen nu {online_said} bits, maar er is slechts {entropy} bits nieuws. De rest is herhaling, dus R steeg en D daalde.
      de: Jede Einheit will ihren eigenen Prädiktor täuschen, also wachen auch die überzähligen auf. Sie sagen jetzt {online_said} Bit, doch es gibt nur {entropy} Bit Neues. Der Rest ist Wiederholung, also stieg R, und D sank.

  exact:
    title: {en: Perfect predictors, nl: Perfecte voorspellers, de: Perfekte Prädiktoren}
    say:
      en: This app adds a method of its own, the *exact* method. Its predictors need no learning, since it calculates their best guess. And its units see all 82 letters at once.
      nl: Deze app voegt een eigen methode toe, de *exacte*. De voorspellers hoeven niets te leren, want hun beste gok wordt uitgerekend. En de eenheden zien alle 82 letters tegelijk.
      de: Diese App hat zusätzlich eine eigene, *exakte* Methode. Ihre Prädiktoren müssen nichts lernen, denn ihr bester Tipp wird berechnet. Und ihre Einheiten sehen alle 82 Buchstaben zugleich.
    show: {kind: letter_codes, letters: ocean, codes: [pixels, untrained, online, exact]}
    do:
      en: Can the units escape a perfect predictor? Watch R.
      nl: Ontsnappen de eenheden aan een perfecte voorspeller? Let op R.
      de: Entkommen die Einheiten einem perfekten Prädiktor? Achte auf R.
    done:
      en: These units say only {exact_said} bits, and nearly all of it is news. So R is low and D is high, which is what PM aims at. On the letters, on-line training does not get there.
      nl: Deze eenheden zeggen maar {exact_said} bits, en bijna alles is nieuws. R is dus laag en D hoog, en daar mikt PM op. Bij de letters lukt dat met online trainen niet.
      de: Diese Einheiten sagen nur {exact_said} Bit, und fast alles ist neu. R ist also niedrig und D hoch, und darauf zielt PM. Bei den Buchstaben schafft Online-Training das nicht.

  judge:
    title: {en: Read a code, nl: Lees een code, de: Lies einen Code}
    say:
      en: I is what a code tells, and R is how much its bits repeat each other. PM makes each bit hard to predict from the others, to get a high I and a low R.
      nl: I is hoeveel een code vertelt, en R hoezeer de bits elkaar herhalen. PM maakt elk bit moeilijk voorspelbaar uit de andere, voor een hoge I en een lage R.
      de: I misst, was ein Code verrät, und R, wie sehr seine Bits einander wiederholen. PM macht jedes Bit aus den anderen schwer vorhersagbar, für ein hohes I und ein niedriges R.
    show:
      kind: code
      pictures: *weather
      words: [010, 010, 101, 101]
      views: [information, redundancy, dependency]
    do:
      en: What is wrong with this last code?
      nl: Wat is er mis met deze laatste code?
      de: Was stimmt mit diesem letzten Code nicht?
    choose:
      - say: {en: Only I is too low, nl: Alleen I is te laag, de: Nur I ist zu niedrig}
        why:
          en: I is too low, yes. But could you guess bits 2 and 3 from bit 1?
          nl: I is inderdaad te laag. Maar kun je bit 2 en 3 raden uit bit 1?
          de: I ist tatsächlich zu niedrig. Aber könntest du Bit 2 und 3 aus Bit 1 erraten?
      - say: {en: Only R is too high, nl: Alleen R is te hoog, de: Nur R ist zu hoch}
        why:
          en: R is too high, yes. But can your friend tell sun from cloud?
          nl: R is inderdaad te hoog. Maar kan je vriend zon van wolk onderscheiden?
          de: R ist tatsächlich zu hoch. Aber kann deine Freundin Sonne von Wolke unterscheiden?
      - {say: {en: Both, nl: Allebei, de: Beides}, right: yes}
    done:
      en: It tells {I} bit, and repeats it {R} more times. Now it is your turn to run the experiments of 1993. What will more units do to I and R?
      nl: De code vertelt {I} bit, en herhaalt dat nog {R} keer. Nu mag jij de experimenten van 1993 doen. Wat doen meer eenheden met I en R?
      de: Er verrät {I} Bit und wiederholt es noch {R}-mal. Jetzt führst du die Experimente von 1993 selbst durch. Was machen mehr Einheiten mit I und R?
    then: pm
