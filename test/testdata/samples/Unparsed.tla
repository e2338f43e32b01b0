---- MODULE Unparsed ----
Init == (
====
