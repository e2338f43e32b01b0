----------------------------- MODULE JoinInPlace -----------------------------
(***************************************************************************)
(* Algorithm 1. There is one group, and NEW_MEMBER is ordered like any     *)
(* other message.                                                          *)
(*                                                                         *)
(* The majority for number s is a majority of the founders and of those    *)
(* admitted by entries before s. So a leader proposes s only once it has   *)
(* delivered s - 1, and only while its backers are a majority of that      *)
(* list: after a NEW_MEMBER it may have to gather more.                    *)
(***************************************************************************)
EXTENDS MembershipSafety

MayPropose(n) == Backed(n) /\ NextSeq(n) = Reached(n) + 1

\* The same ballot asks for more backers, and only for the votes that it still needs.
Canvass(n) ==
    /\ lead[n].ballot > 0 /\ ~Backed(n)
    /\ Send(ViewChange(n, lead[n].ballot))
    /\ UNCHANGED <<memberVars, acceptorVars, lead>>

Recover(n) == MayPropose(n) /\ ProposeOwed(n, lead[n].found)

Order(n, m) == m.type = "REQUEST" /\ MayPropose(n) /\ ProposeRequested(n, m, lead[n].found)

Admit(n, m) ==
    /\ m.type = "JOIN"
    /\ MayPropose(n)
    /\ MayAdmit(n, m, lead[n].found)
    /\ Propose(n, [kind |-> "NEW_MEMBER", joiner |-> m.from])

Accept(n, m) == m.type = "ACCEPT" /\ Vote(n, m)

AddMember(n, m) ==
    /\ m.value.kind = "NEW_MEMBER"
    /\ Install(n, m, [view[n] EXCEPT !.id = m.seq, !.members = @ \cup {m.value.joiner}], {})
    /\ UNCHANGED promised

Next ==
    \E n \in Proc :
        \/ SharedStep(n)
        \/ Canvass(n)
        \/ Recover(n)
        \/ \E m \in net : Order(n, m) \/ Admit(n, m) \/ Accept(n, m)
        \/ \E m \in learned[n] : AddMember(n, m)

Spec == Init /\ [][Next]_vars

-----------------------------------------------------------------------------
LeaderKnowsChosen == \A n \in Proc : MayPropose(n) => KnowsChosen(n, NextSeq(n), lead[n].found)

\* A member's list changes only as it delivers a NEW_MEMBER, and by that joiner.
MembersChangeOnDelivery ==
    [][\A n \in Proc : Welcomed(n) /\ view'[n] # view[n] =>
           LET entry == Last(log'[n])
           IN  /\ entry.seq = Reached(n) + 1
               /\ entry.value.kind = "NEW_MEMBER"
               /\ view'[n].members = view[n].members \cup {entry.value.joiner}]_view
=============================================================================
