# Its lines stand in for any that a language lacks.
fallback: en
# A world's text may be given in these, and its players read in them, without its declaring them.
always: [en, ko]
