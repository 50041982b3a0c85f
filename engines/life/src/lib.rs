//! Two-state cellular automata: rules, pattern files, fast steppers and analysis.
