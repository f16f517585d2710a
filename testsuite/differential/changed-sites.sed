# Prints the action of each decision in a dump that rewrote statements, or their counts.
s/^ decision "[a-z]+" action "(promoted|select|branch|cloned|inlined|joined|recounted|peeled|ordered|called)".*/\1/p
