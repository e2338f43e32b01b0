------------------------------- MODULE Inbox -------------------------------
(* Steps that pick from sets too large to list. *)
EXTENDS Naturals, Sequences
VARIABLES texts, total

Init == texts = <<>> /\ total = 0

Post(text) == texts' = Append(texts, text) /\ UNCHANGED total
Repost(text) == texts # <<>> /\ text = Head(texts) /\ Post(text)
Add(n) == total' = total + n /\ UNCHANGED texts
Reset == total' \in Nat /\ UNCHANGED texts
Load(batch) == texts' = batch.texts /\ total' = batch.total

Next == \/ \E text \in STRING : Post(text) \/ Repost(text)
        \/ \E n \in Nat : Add(n)
        \/ Reset
        \/ \E batch \in [texts : Seq(STRING), total : Nat] : Load(batch)
=============================================================================
