---- MODULE Toggle ----
\* Each process is one endless step, so there is no pc.
\* PlusCal options (sf)
EXTENDS Integers

(* --algorithm Toggle {
  variables on = [i \in 1..2 |-> FALSE], flips = 0;
  process (switch \in 1..2) { Flip: while (TRUE) { on[self] := ~on[self]; flips := (flips + 1) % 3 } }
  process (reset = 0) { Reset: while (TRUE) { await \A i \in 1..2 : on[i]; flips := 0 } }
} *)
\* BEGIN TRANSLATION
VARIABLES on, flips

vars == <<on, flips>>

ProcSet == (1..2) \cup {0}

Init ==
    /\ on = [i \in 1..2 |-> FALSE]
    /\ flips = 0

switch(self) ==
    /\ on' = [on EXCEPT ![self] = ~on[self]]
    /\ flips' = (flips + 1) % 3

reset ==
    /\ \A i \in 1..2 : on[i]
    /\ flips' = 0
    /\ UNCHANGED on

Next ==
    \/ reset
    \/ \E self \in 1..2 : switch(self)

Spec ==
    /\ Init /\ [][Next]_vars
    /\ \A self \in 1..2 : SF_vars(switch(self))
    /\ SF_vars(reset)

\* END TRANSLATION
====
