------------------------------ MODULE Apalache ------------------------------
\* The operators that specs written for the Apalache model checker use. Its hints
\* have no effect here.
LOCAL INSTANCE Integers
LOCAL INSTANCE Sequences

target := value == target = value
Skolem(formula) == formula
Expand(set) == set
ConstCardinality(formula) == formula
Guess(set) == CHOOSE member \in set : TRUE

\* Apalache finds a value of the expected type; without types there is none to find.
Gen(size) == CHOOSE generated : TRUE

MkSeq(length, Item(_)) == [k \in 1 .. length |-> Item(k)]
FunAsSeq(function, length, capacity) == [k \in 1 .. length |-> function[k]]
SetAsFun(pairs) == [key \in {pair[1] : pair \in pairs} |-> (CHOOSE pair \in pairs : pair[1] = key)[2]]

Repeat(Step(_, _), times, start) ==
    LET RECURSIVE From(_, _)
        From(k, sofar) == IF k > times THEN sofar ELSE From(k + 1, Step(sofar, k))
    IN  From(1, start)

ApaFoldSeqLeft(Step(_, _), start, items) == Repeat(LAMBDA sofar, k : Step(sofar, items[k]), Len(items), start)

ApaFoldSet(Step(_, _), start, set) ==
    LET RECURSIVE Over(_, _)
        Over(rest, sofar) == IF rest = {} THEN sofar ELSE Over(rest \ {Guess(rest)}, Step(sofar, Guess(rest)))
    IN  Over(set, start)
=============================================================================
