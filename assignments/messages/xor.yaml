# The lesson activities `truth_table` and `two_layers`.
wanted: {en: wanted, nl: gewenst, de: Soll}
gives: {en: it gives, nl: het geeft, de: Ist}
nothing: {en: nothing, nl: niets, de: nichts}
tally: {en: "{right} of {count} right", nl: "{right} van de {count} goed", de: "{right} von {count} richtig"}
own: {en: your own A and B, nl: je eigen A en B, de: dein eigenes A und B}
example: {en: an example A and B, nl: een voorbeeld van A en B, de: ein Beispiel für A und B}
key_case: {en: next input, nl: volgende input, de: nächste Eingabe}
key_case_before: {en: the input before, nl: de vorige input, de: die vorige Eingabe}
too_low:
  en: "For “{case}”, {output} gets {sum} but needs {threshold}."
  nl: "Bij ‘{case}’ krijgt {output} {sum}, maar er is {threshold} nodig."
  de: "Bei „{case}“ bekommt {output} {sum}, braucht aber {threshold}."
too_high:
  en: "For “{case}”, {output} gets {sum} and fires, but should not."
  nl: "Bij ‘{case}’ krijgt {output} {sum} en vuurt dus ten onrechte."
  de: "Bei „{case}“ bekommt {output} {sum} und feuert zu Unrecht."
do_look: {en: "Enter shows it.", nl: "Met enter zie je het.", de: "Enter zeigt es."}
case_count:
  en: "Give from 1 to {most} cases."
  nl: "Geef 1 tot {most} gevallen."
  de: "Gib 1 bis {most} Fälle an."
want_values:
  en: "Give {count} values here."
  nl: "Geef hier {count} waarden."
  de: "Gib hier {count} Werte an."
want_weights:
  en: "Give a list for each output ({outputs}), with a weight for each input ({inputs})."
  nl: "Geef een lijst per output ({outputs}), met een gewicht per input ({inputs})."
  de: "Gib je Ausgabe ({outputs}) eine Liste an, mit einem Gewicht je Eingabe ({inputs})."
no_solution:
  en: "Give a `solution` with which all cases of this goal come out right."
  nl: "Geef een `solution` waarmee alle gevallen van dit doel goed uitkomen."
  de: "Gib eine `solution` an, mit der alle Fälle dieses Ziels richtig herauskommen."
