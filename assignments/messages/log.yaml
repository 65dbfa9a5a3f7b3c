# The log of a hosted class, in words.
title:
  en: "Log"
  nl: "Logboek"
  de: "Protokoll"
line:
  en: "{time}  {what}"
  nl: "{time}  {what}"
  de: "{time}  {what}"
everyone:
  en: "the class"
  nl: "de klas"
  de: "den Kurs"
as_assignment:
  en: "taken back"
  nl: "ingetrokken"
  de: "zurückgenommen"
login:
  en: "{id} logged in from {address}."
  nl: "{id} logde in vanaf {address}."
  de: "{id} hat sich von {address} angemeldet."
zone:
  en: "The course's zone is {zone}."
  nl: "De tijdzone van de cursus is {zone}."
  de: "Die Zeitzone des Kurses ist {zone}."
deadline:
  en: "Deadline for {id}: {due} ({by})."
  nl: "Deadline voor {id}: {due} ({by})."
  de: "Frist für {id}: {due} ({by})."
extra:
  en: "{by} gave {id} {percent}% extra time."
  nl: "{by} gaf {id} {percent}% extra tijd."
  de: "{by} gab {id} {percent}% mehr Zeit."
open:
  en: "{by} opened sitting {sitting}: {name}, {minutes} min."
  nl: "{by} opende zitting {sitting}: {name}, {minutes} min."
  de: "{by} öffnete Termin {sitting}: {name}, {minutes} min."
wrong_code:
  en: "{id} typed a wrong room code, from {address}."
  nl: "{id} typte een foute zaalcode, vanaf {address}."
  de: "{id} gab einen falschen Raumcode ein, von {address}."
start:
  en: "{id} started, from {address}."
  nl: "{id} begon, vanaf {address}."
  de: "{id} begann, von {address}."
address:
  en: "{id} came from another address: {address}."
  nl: "{id} kwam van een ander adres: {address}."
  de: "{id} kam von einer anderen Adresse: {address}."
extend:
  en: "{by} gave {id} {minutes} min more."
  nl: "{by} gaf {id} er {minutes} min bij."
  de: "{by} gab {id} {minutes} min mehr."
reopen:
  en: "{by} reopened the test for {id}, for {minutes} min."
  nl: "{by} heropende de toets voor {id}, voor {minutes} min."
  de: "{by} öffnete den Test für {id} wieder, für {minutes} min."
finish:
  en: "{id} finished."
  nl: "{id} was klaar."
  de: "{id} war fertig."
collect:
  en: "The work of {id} was collected. Receipt: {receipt}"
  nl: "Het werk van {id} is ingenomen. Ontvangstbewijs: {receipt}"
  de: "Die Arbeit von {id} wurde eingesammelt. Bestätigung: {receipt}"
close:
  en: "{by} closed sitting {sitting}."
  nl: "{by} sloot zitting {sitting}."
  de: "{by} schloss Termin {sitting}."
downtime:
  en: "The server gave back the time since {since}."
  nl: "De server gaf de tijd sinds {since} terug."
  de: "Der Server hat die Zeit seit {since} gutgeschrieben."
