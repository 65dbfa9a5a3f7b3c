"""From automatic marks, hand marks and the policy to the grades of a class."""
