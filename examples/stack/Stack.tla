------------------------------- MODULE Stack -------------------------------
(* A stack, as if only one goroutine used it. *)
EXTENDS Naturals, Sequences

VARIABLE items

Init == items = <<>>

Push(v) == items' = <<v>> \o items
Pop(v) == items # <<>> /\ Head(items) = v /\ items' = Tail(items)
Empty == items = <<>> /\ UNCHANGED items

Next == Empty \/ \E v \in Nat : Push(v) \/ Pop(v)
=============================================================================
