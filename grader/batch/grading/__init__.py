"""From automatic marks, a teacher's marks and the policy to the grades of a class."""
