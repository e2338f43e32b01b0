------------------------------- MODULE Kinds -------------------------------
(* A variable that takes a value of each kind. *)
EXTENDS Integers, Sequences, TLC
CONSTANT Owner
VARIABLE v

Init == v = <<"none", 0>>

Put(kind, x) == v' = <<kind, x>>

Next == \/ Put("integer", -7) \/ Put("boolean", TRUE) \/ Put("string", "7") \/ Put("owner", Owner)
        \/ Put("set", {[a |-> 1, b |-> 1], [a |-> 1, b |-> 2], [a |-> 2, b |-> 2]})
        \/ Put("interval", 1..3) \/ Put("subsets", SUBSET {1}) \/ Put("nothing", {})
        \/ Put("sequence", <<3, 1, 2>>) \/ Put("empty", <<>>) \/ Put("function", 0 :> "a" @@ 5 :> "b")
        \/ Put("mapped", [i \in 1..2 |-> i * i]) \/ Put("owned", [o \in {Owner} |-> 1])
=============================================================================
