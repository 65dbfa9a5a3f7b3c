# Pairs on a server.
title: {en: Your partner, nl: Je partner, de: Partnerarbeit}
key_partner: {en: partner, nl: partner, de: zu zweit}
about:
  en: "One of you names the other, who then agrees here. You each keep your own answers, and the last hand-in of either counts for both. Until the first hand-in, either of you can back out."
  nl: "Een van jullie noemt de ander, die dan hier instemt. Ieder houdt de eigen antwoorden, en wat een van beiden het laatst inlevert, telt voor allebei. Tot er is ingeleverd, kan ieder zich terugtrekken."
  de: "Eine Person nennt die andere, die dann hier zustimmt. Beide behalten ihre eigenen Antworten, und die letzte Abgabe zählt für beide. Bis zur ersten Abgabe können beide aussteigen."
alone:
  en: "You work alone. A pair must be made before either hands in."
  nl: "Je werkt alleen. Een tweetal vorm je voordat een van beiden inlevert."
  de: "Du arbeitest allein. Ein Paar muss vor der ersten Abgabe feststehen."
paired:
  en: "You work with {name}. A hand-in counts for both of you."
  nl: "Je werkt samen met {name}. Inleveren telt voor jullie allebei."
  de: "Du arbeitest mit {name}. Eine Abgabe zählt für euch beide."
needs_teacher:
  en: "Your teacher has to agree to the pair, so ask if you are not sure that pairs are allowed."
  nl: "Je docent moet het tweetal goedkeuren, dus vraag het na als je niet zeker weet of dat mag."
  de: "Deine Lehrkraft muss dem Paar zustimmen, frag also nach, wenn du nicht sicher bist, ob Paare erlaubt sind."
invited:
  en: "You are asked to be the partner of {names}."
  nl: "Je bent als partner gevraagd door {names}."
  de: "Du hast eine Anfrage zur Partnerarbeit von {names}."
waiting:
  en: "You asked {id}, who has not agreed yet. If they see no request under Hand in, check the id."
  nl: "Je hebt {id} gevraagd, die nog niet heeft ingestemd. Ziet die onder Inleveren geen verzoek, controleer dan het nummer."
  de: "Du hast {id} gefragt, und die Zustimmung steht noch aus. Erscheint dort unter Abgeben keine Anfrage, prüfe die Nummer."
agree: {en: "Agree to work with {name}", nl: "Instemmen: samenwerken met {name}", de: "Zustimmen: mit {name} arbeiten"}
decline: {en: "Decline {name}", nl: "{name} afwijzen", de: "{name} absagen"}
name: {en: "Name a partner", nl: "Een partner noemen", de: "Jemanden fragen"}
withdraw: {en: "Withdraw your request", nl: "Je verzoek intrekken", de: "Deine Anfrage zurückziehen"}
leave: {en: "Back out of the pair", nl: "Uit het tweetal stappen", de: "Aus dem Paar aussteigen"}
back: {en: "Back to handing in", nl: "Terug naar inleveren", de: "Zurück zur Abgabe"}
do_choose: {en: "Choose with the arrows, and press enter.", nl: "Kies met de pijltjes, en druk op enter.", de: "Wähle mit den Pfeiltasten und drücke Enter."}
ask:
  en: "What is your partner's id? It is the one that they log in with."
  nl: "Wat is het nummer van je partner? Dat is waarmee die inlogt."
  de: "Mit welcher Nummer meldet sich die andere Person an?"
type_id: {en: "Type one id.", nl: "Typ één nummer.", de: "Tippe eine Nummer ein."}
own_id: {en: "That is your own id.", nl: "Dat is je eigen nummer.", de: "Das ist deine eigene Nummer."}
taken: {en: "You have a partner already.", nl: "Je hebt al een partner.", de: "Du arbeitest schon zu zweit."}
handed_in_alone:
  en: "You have handed in alone, so only your teacher can still make you part of a pair."
  nl: "Je hebt alleen ingeleverd, dus alleen je docent kan je nog in een tweetal zetten."
  de: "Du hast allein abgegeben, darum kann dich nur noch deine Lehrkraft einem Paar zuordnen."
too_late:
  en: "Your deadline has passed, so only your teacher can still make you part of a pair."
  nl: "Je deadline is voorbij, dus alleen je docent kan je nog in een tweetal zetten."
  de: "Deine Frist ist abgelaufen, darum kann dich nur noch deine Lehrkraft einem Paar zuordnen."
settled:
  en: "Your pair has handed in, so only your teacher can still change it."
  nl: "Jullie tweetal heeft ingeleverd, dus alleen je docent kan het nog veranderen."
  de: "Euer Paar hat abgegeben, darum kann es nur noch deine Lehrkraft ändern."
credit:
  en: "{by} handed in their answers, which also count for {partner}."
  nl: "{by} leverde de eigen antwoorden in, die ook tellen voor {partner}."
  de: "{by} hat die eigenen Antworten abgegeben, die auch für {partner} zählen."
do_leave_it:
  en: "Your partner has handed in for both of you, so you are done. Press q to quit, or enter to hand in your own answers instead."
  nl: "Je partner heeft voor jullie allebei ingeleverd, dus je bent klaar. Met q stop je, en met enter lever je in plaats daarvan je eigen antwoorden in."
  de: "Für euch beide ist abgegeben, du bist also fertig. q beendet, und Enter gibt stattdessen deine eigenen Antworten ab."
sure_replace:
  en: "Replace your partner's hand-in with the answers in your own app, for both of you?"
  nl: "Wil je wat je partner inleverde voor jullie allebei vervangen door de antwoorden in je eigen app?"
  de: "Die Abgabe der anderen Person für euch beide durch die Antworten in deiner App ersetzen?"
sure_alone:
  en: "A request to form a pair is still open. Hand in alone? After that you cannot form a pair."
  nl: "Er staat nog een verzoek voor een tweetal open. Wil je alleen inleveren? Daarna kun je geen tweetal meer vormen."
  de: "Eine Anfrage zur Partnerarbeit ist noch offen. Allein abgeben? Danach kannst du kein Paar mehr bilden."
damaged:
  en: "The server's file {file} is damaged. Its teacher can restore it from a backup, or delete it."
  nl: "Het bestand {file} van de server is beschadigd. De docent kan het uit een back-up terugzetten, of verwijderen."
  de: "Die Datei {file} des Servers ist beschädigt. Die Lehrkraft kann sie aus einer Sicherung wiederherstellen oder löschen."
own_answers:
  en: "The rest of this page is about the answers in your own app, which do not count."
  nl: "De rest van deze pagina gaat over de antwoorden in je eigen app, die niet meetellen."
  de: "Der Rest dieser Seite betrifft die Antworten in deiner eigenen App, die nicht zählen."
