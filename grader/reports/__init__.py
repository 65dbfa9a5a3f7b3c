"""Reports on one student or a class. They show marks, and never compute one."""
