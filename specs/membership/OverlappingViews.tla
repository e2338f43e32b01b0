-------------------------- MODULE OverlappingViews --------------------------
(***************************************************************************)
(* Algorithm 3. Each view is a group, and ends at its first QUIT. Paxos    *)
(* knows nothing of that: what it chooses after the QUIT is never          *)
(* delivered, and its senders send it again in the new view. A QUIT may    *)
(* exclude members, so long as a majority of the old view stays.           *)
(*                                                                         *)
(* A member acknowledges the QUIT as it delivers it, and serves the old    *)
(* group until each old member that is still in its view has done so too.  *)
(***************************************************************************)
EXTENDS MembershipSafety

Recover(n) == Backed(n) /\ ProposeOwed(n, lead[n].found)

Order(n, m) == m.type = "REQUEST" /\ Backed(n) /\ ProposeRequested(n, m, lead[n].found)

Admit(n, m, staying) ==
    /\ m.type = "JOIN"
    /\ Backed(n) /\ ~lead[n].closed
    /\ MayAdmit(n, m, lead[n].found)
    /\ n \in staying /\ staying \subseteq view[n].members /\ IsMajority(staying, view[n].members)
    /\ Propose(n, Quit(m.from, staying \cup {m.from}))

Accept(n, m) == m.type = "ACCEPT" /\ Vote(n, m)

HasQuit(n, g) == [type |-> "HAS_QUIT", from |-> n, group |-> g]

ChangeView(n, m) ==
    /\ m.value.kind = "QUIT"
    /\ Install(n, m, ViewNamedBy(m), {HasQuit(n, m.group)})
    /\ promised' = [promised EXCEPT ![n] = IF n \in m.value.members THEN (m.seq :> 0) @@ @ ELSE @]

\* The members of group g that no QUIT delivered by n has excluded.
Remaining(n, g) == EntryAt(n, g).view.members \cap view[n].members

Leave(n, g) ==
    /\ g < Group(n)
    /\ \A q \in Remaining(n, g) : HasQuit(q, g) \in net
    /\ promised' = [promised EXCEPT ![n] = [h \in DOMAIN @ \ {g} |-> @[h]]]
    /\ UNCHANGED <<net, memberVars, voteVars, lead>>

Next ==
    \E n \in Proc :
        \/ SharedStep(n)
        \/ Recover(n)
        \/ Resend(n)
        \/ \E m \in net : Order(n, m) \/ Accept(n, m) \/ \E staying \in SUBSET Proc : Admit(n, m, staying)
        \/ \E m \in learned[n] : Skip(n, m) \/ ChangeView(n, m)
        \/ \E g \in DOMAIN promised[n] : Leave(n, g)

Spec == Init /\ [][Next]_vars

-----------------------------------------------------------------------------
LeaderKnowsChosen == \A n \in Proc : Backed(n) => KnowsAllChosen(n, lead[n].found)

\* An entry is of the view that the entry before it opened, or else of that entry's own.
ViewsInOrder ==
    \A n \in Proc : Len(log[n]) > 1 =>
        LET before == log[n][Len(log[n]) - 1]
        IN  Last(log[n]).group = IF before.value.kind = "QUIT" THEN before.seq ELSE before.group

LeavesAfterEveryoneHasQuit ==
    [][\A n \in Proc : \A g \in DOMAIN promised[n] \ DOMAIN promised'[n] :
           \A q \in Remaining(n, g) : Welcomed(q) /\ Group(q) > g]_promised
=============================================================================
