------------------------ MODULE WellFoundedInduction ------------------------
\* The operators in which a library of theorems is stated. The theorems are left
\* out: only proofs cite them.
EXTENDS NaturalsInduction

OpToRel(Below(_, _), set) == {<<a, b>> \in set \X set : Below(a, b)}
SetLessThan(b, rel, set) == {a \in set : <<a, b>> \in rel}

IsTransitivelyClosedOn(rel, set) ==
    \A c \in set : \A b \in SetLessThan(c, rel, set) :
        SetLessThan(b, rel, set) \subseteq SetLessThan(c, rel, set)

TransitiveClosureOn(rel, set) ==
    LET pairs  == set \X set
        closed == {r \in SUBSET pairs : IsTransitivelyClosedOn(r, set) /\ (rel \cap pairs) \subseteq r}
    IN  {pair \in pairs : \A r \in closed : pair \in r}

\* Every nonempty subset has a minimal element.
IsWellFoundedOn(rel, set) ==
    \A part \in SUBSET set : part = {} \/ \E a \in part : SetLessThan(a, rel, part) = {}

WFInductiveDefines(g, set, Step(_, _)) == g = [a \in set |-> Step(g, a)]
OpDefinesFcn(g, set, Step(_, _)) == g = CHOOSE h : WFInductiveDefines(h, set, Step)

WFInductiveUnique(set, Step(_, _)) ==
    ~ \E g, h : g # h /\ \A each \in {g, h} : WFInductiveDefines(each, set, Step)

\* Step looks at its function only below its argument.
WFDefOn(rel, set, Step(_, _)) ==
    \A a \in set : \A g, h :
        Step(g, a) # Step(h, a) => \E b \in SetLessThan(a, rel, set) : g[b] # h[b]

PreImage(Image(_), set, rel) == OpToRel(LAMBDA a, b : <<Image(a), Image(b)>> \in rel, set)

LexPairOrdering(first, second, firstSet, secondSet) ==
    LET Below(a, b) == <<a[1], b[1]>> \in first \/ (a[1] = b[1] /\ <<a[2], b[2]>> \in second)
    IN  OpToRel(Below, firstSet \X secondSet)

LexProductOrdering(rel, set, length) ==
    LET Below(a, b) == \E k \in 1 .. length : <<a[k], b[k]>> \in rel /\ \A j \in 1 .. k - 1 : a[j] = b[j]
    IN  OpToRel(Below, [1 .. length -> set])
=============================================================================
