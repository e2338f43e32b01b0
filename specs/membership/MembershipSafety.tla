-------------------------- MODULE MembershipSafety --------------------------
(***************************************************************************)
(* What all three algorithms must keep. Logs only grow, and what is chosen *)
(* stays chosen, so a formula about each log's last entry that holds in    *)
(* every state covers every entry, and costs the same on a long trace.     *)
(***************************************************************************)
EXTENDS Membership

Holds(n, s) == Welcomed(n) /\ log[n][1].seq <= s /\ s <= Reached(n)
EntryAt(n, s) == log[n][s - log[n][1].seq + 1]
ViewAfter(s) == EntryAt(CHOOSE n \in Proc : Holds(n, s), s).view

(* Who votes on number s in group g: the members after entry s - 1. A group *)
(* whose leaders run ahead of delivery keeps the members that it began with. *)
Electorate(g, s) ==
    IF \E n \in Proc : Holds(n, s - 1) /\ EntryAt(n, s - 1).view.group = g
    THEN ViewAfter(s - 1).members
    ELSE ViewAfter(g).members

Cast(g, s) == UNION {VotesAt(n, <<g, s>>) : n \in Proc}
VotersOf(g, v) == {n \in Proc : v \in VotesAt(n, <<g, v.seq>>)}
Won(g, v) == IsMajority(VotersOf(g, v), Electorate(g, v.seq))
IsChosen(g, s, value) == \E v \in Cast(g, s) : v.value = value /\ Won(g, v)

\* v has a majority, or can still get one.
MayWin(g, v) ==
    LET willing(n) == IF Serves(n, g) THEN promised[n][g] <= v.ballot
                      ELSE ~Welcomed(n) \/ Group(n) < g
    IN  IsMajority(VotersOf(g, v) \cup {n \in Proc : willing(n)}, Electorate(g, v.seq))

-----------------------------------------------------------------------------
BeginsWithWelcome ==
    \A n \in Proc : Welcomed(n) =>
        IF n \in Founders THEN log[n][1].seq = 0
        ELSE log[n][1].value.kind \in {"NEW_MEMBER", "QUIT"} /\ log[n][1].value.joiner = n

NoGap == \A n \in Proc : Welcomed(n) => Reached(n) = log[n][1].seq + Len(log[n]) - 1

OneSequence ==
    \A n \in Proc : Welcomed(n) =>
        LET entry == Last(log[n])
        IN  \A q \in Proc : Holds(q, entry.seq) => EntryAt(q, entry.seq) = entry

\* A leader learns its own SUCCESS as it sends it, so this covers every SUCCESS.
AnnouncedIsChosen == \A n \in Proc : \A m \in learned[n] : IsChosen(m.group, m.seq, m.value)

LogsOnlyGrow ==
    [][\A n \in Proc : log'[n] # log[n] => log'[n] = Append(log[n], Last(log'[n]))]_log

DeliveredIsChosen ==
    [][\A n \in Proc : log'[n] # log[n] =>
           LET entry == Last(log'[n]) IN IsChosen(entry.group, entry.seq, entry.value)]_log

DeliveredOnce ==
    [][\A n \in Proc : log'[n] # log[n] /\ ~Last(log'[n]).skipped =>
           LET value == Last(log'[n]).value IN \A i \in DOMAIN log[n] : log[n][i].value # value]_log

\* A sender holds on to its message until it has delivered it.
NoMessageForgotten ==
    [][\A n \in Proc : \A m \in outgoing[n] :
           (\E r \in outgoing'[n] : r.value = m.value) \/ Last(log'[n]).value = m.value]_outgoing

AtMostOneChosen(g, s) ==
    \A v, w \in Cast(g, s) : v.value # w.value => ~(Won(g, v) /\ Won(g, w))

OneChosenPerNumber ==
    [][\A n \in Proc : votes'[n] # votes[n] =>
           \A p \in DOMAIN votes'[n] : votes'[n][p] # VotesAt(n, p) => AtMostOneChosen(p[1], p[2])']_votes

\* Leader n owes every value that an earlier ballot may have chosen for number s.
KnowsChosen(n, s, owed) ==
    \A v \in Cast(Group(n), s) :
        v.ballot < lead[n].ballot /\ MayWin(Group(n), v) => \E w \in owed : w.seq = s /\ w.value = v.value

\* The same for every number that n has yet to propose.
KnowsAllChosen(n, owed) ==
    LET ends == Lookup(furthest, Group(n), Empty)
        first == NextSeq(n)
    IN  \A b \in DOMAIN ends : b < lead[n].ballot => \A s \in first..ends[b] : KnowsChosen(n, s, owed)
=============================================================================
