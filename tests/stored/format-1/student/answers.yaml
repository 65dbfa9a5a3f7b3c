# Willshaw-netwerken en voorspelbaarheidsminimalisatie
#
# Schrijf elk antwoord achter de dubbele punt, met een spatie ertussen. Een
# patroon ziet eruit als 1 0 1. Een matrix of uitleg komt op ingesprongen
# regels onder de sleutel. Regels die met # beginnen worden niet gelezen.
# Controleer je werk met `grade submit` en de naam van dit bestand.

name: "Zoë de Vries"
id: "007"

# Patroonaanvulling
#
# Een leeg netwerk leert één paar, een input met zijn output. Daarna krijgt
# het een cue die maar een deel van die input bevat.
#
#   input: 1 0 1 1 0
#   output: 1 0 0 1
#   cue: 1 0 0 0 0
1.1:
  # Geef de gewichten na het leren, met een rij per inputknoop en een kolom
  # per outputknoop.
  matrix: |
    1001
    0000
    1001
    1001
    0000
  # Bied de cue aan. Welke output geeft het netwerk?
  recall: 1001
  # Van de knopen die actief zijn in de geleerde output, hoeveel procent maakt
  # de cue actief?
  percent: 100

# XOR: je patronen
#
# XOR betekent het een of het ander, maar niet allebei. Een netwerk doet XOR
# als het output C geeft bij A en bij B, en output D bij beide samen en bij
# geen van beide. Jij bedenkt de patronen.
1.2:
  # Bedenk input A, met minstens twee enen en twee nullen. Zes knopen is een
  # handige lengte.
  A: 11000
  # Bedenk input B, even lang als A. Er moet een positie zijn die 1 is in
  # beide, een in geen van beide, een alleen in A en een alleen in B.
  B: 01100
  # Geef de disjunctie, die een 1 heeft waar A of B er een heeft.
  disjunction: 11100
  # Geef de negatie, op elke positie het tegendeel van de disjunctie.
  negation: 00011
  # Bedenk output C, met minstens één 1. Drie knopen is genoeg.
  C: 10
  # Bedenk output D, even lang als C maar anders.
  D: 01

# XOR: leer A en B
#
# Een leeg netwerk leert A → C en B → C.
1.2a:
  # Geef alle gewichten na dit leren.
  matrix: |
    10
    10
    10
    00
    00
  # Welke output geeft A nu?
  recall_A: 10
  # Welke output geeft B nu?
  recall_B: 10

# XOR: de disjunctie erbij
#
# Hetzelfde netwerk leert er disjunctie → D bij.
1.2b:
  # Geef alle gewichten na dit leren.
  matrix: |
    11
    11
    11
    00
    00
  # Welke output geeft A nu?
  recall_A: 11
  # Welke output geeft B nu?
  recall_B: 11

# XOR: de negatie erbij
#
# Tot slot leert hetzelfde netwerk negatie → D. Test daarna alle vier de
# inputs.
1.2c:
  # Geef alle gewichten na dit leren.
  matrix: |
    11
    11
    11
    01
    01
  # Welke output geeft A nu?
  recall_A: 11
  # Welke output geeft B nu?
  recall_B: 11
  # Welke output geeft de disjunctie?
  recall_disjunction: 11
  # Welke output geeft de negatie?
  recall_negation: 01
  # Doet je netwerk XOR, met precies de outputs C, C, D, D? Antwoord ja of
  # nee.
  solves_xor: no
  # Leg uit waarom je netwerk zich zo gedraagt. Zouden andere patronen dat
  # veranderen?
  explanation: |
    Shared rows

# XOR met twee lagen
#
# Houd A en B, en zet een middenlaag tussen input en output. In fase 1 leert
# laag 1 de middenpatronen die jij kiest. In fase 2 wordt elk van de vier
# inputs door laag 1 opgeroepen, en leert laag 2 dat opgeroepen patroon met C
# of D.
1.3:
  # Kies output C, met minstens één 1. Hij mag nieuw zijn; 1 0 voor C en 0 1
  # voor D is een goed begin.
  C: 10
  # Bedenk output D, even lang als C maar anders.
  D: 01
  # Welk middenpatroon leert A? Vier knopen is ruim genoeg. Antwoord geen als
  # A niets leert.
  middle_A: 100
  # Welk middenpatroon leert B, of geen? Alle middenpatronen zijn even lang.
  middle_B: 010
  # Welk middenpatroon leert de disjunctie, of geen?
  middle_disjunction: none
  # Welk middenpatroon leert de negatie, of geen? Minstens een van de vier
  # moet een 1 hebben.
  middle_negation: 001
  # Geef de gewichten van laag 1 na fase 1, met een rij per inputknoop en een
  # kolom per middenknoop.
  matrix_1: |
    100
    110
    010
    001
    001
  # Geef de gewichten van laag 2 na fase 2, met een rij per middenknoop en een
  # kolom per outputknoop.
  matrix_2: |
    10
    10
    01
  # Welke output geeft A nu?
  output_A: 10
  # Welke output geeft B nu?
  output_B: 10
  # Welke output geeft de disjunctie?
  output_disjunction: 00
  # Welke output geeft de negatie?
  output_negation: 01
  # Doet je netwerk XOR, met precies de outputs C, C, D, D? Antwoord ja of
  # nee.
  solves_xor: no
  # Bestaan er middenpatronen die met jouw C en D precies C, C, D, D geven?
  # Antwoord ja of nee.
  possible: no
  # Leg met je voorbeeld uit wanneer twee lagen XOR kunnen, en waarom.
  explanation: |
    Silence

# PM: de letters
#
# Voorspelbaarheidsminimalisatie (PM) leert een korte binaire code voor 82
# letterafbeeldingen. Elke code-eenheid probeert moeilijk voorspelbaar te zijn
# uit de andere. Haal je getallen uit het lab in de app, of uit `willshaw
# experiment --all`.
pm:
  # Wat is de entropie van de letters, in bits?
  entropy: 4.34
  # Wat is de redundantie van de ruwe pixels, als verhouding of percentage?
  pixel_redundancy:
  # Leg na de vijf experimenten uit wat meer code-eenheden opleveren en wat ze
  # kosten. Wat voegt trainen toe aan een ongetraind netwerk?
  explanation: |

# PM met 8 eenheden
#
# Train tien runs met 8 eenheden en de online-methode, in het lab of met
# `willshaw experiment --units 8`.
pm8:
  # Geef de gemiddelde informatie I van de tien runs, in bits.
  information:
  # Geef de gemiddelde redundantie R.
  redundancy:
  # Geef de gemiddelde afhankelijkheid D, zoals jij die gemeten hebt.
  dependency:

# PM met 10 eenheden
#
# Train tien runs met 10 eenheden en de online-methode, in het lab of met
# `willshaw experiment --units 10`.
pm10:
  # Geef de gemiddelde informatie I van de tien runs, in bits.
  information:
  # Geef de gemiddelde redundantie R.
  redundancy:
  # Geef de gemiddelde afhankelijkheid D, zoals jij die gemeten hebt.
  dependency:

# PM met 12 eenheden
#
# Train tien runs met 12 eenheden en de online-methode, in het lab of met
# `willshaw experiment --units 12`.
pm12:
  # Geef de gemiddelde informatie I van de tien runs, in bits.
  information:
  # Geef de gemiddelde redundantie R.
  redundancy:
  # Geef de gemiddelde afhankelijkheid D, zoals jij die gemeten hebt.
  dependency:

# PM met 14 eenheden
#
# Train tien runs met 14 eenheden en de online-methode, in het lab of met
# `willshaw experiment --units 14`.
pm14:
  # Geef de gemiddelde informatie I van de tien runs, in bits.
  information:
  # Geef de gemiddelde redundantie R.
  redundancy:
  # Geef de gemiddelde afhankelijkheid D, zoals jij die gemeten hebt.
  dependency:

# PM met 16 eenheden
#
# Train tien runs met 16 eenheden en de online-methode, in het lab of met
# `willshaw experiment --units 16`.
pm16:
  # Geef de gemiddelde informatie I van de tien runs, in bits.
  information:
  # Geef de gemiddelde redundantie R.
  redundancy:
  # Geef de gemiddelde afhankelijkheid D, zoals jij die gemeten hebt.
  dependency:
