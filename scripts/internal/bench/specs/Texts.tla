-------------------------------- MODULE Texts -------------------------------
(* The store of Porcupine's key-value histories. *)
EXTENDS Naturals, Sequences, TLC

VARIABLE text

Key == {ToString(digit) : digit \in 0..9}

Init == text = [key \in Key |-> ""]

get(key, v) == text[key] = v /\ UNCHANGED text
put(key, v) == text' = [text EXCEPT ![key] = v]
append(key, v) == text' = [text EXCEPT ![key] = @ \o v]

Next == \E key \in Key, v \in STRING : get(key, v) \/ put(key, v) \/ append(key, v)
=============================================================================
