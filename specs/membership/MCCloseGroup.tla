---------------------------- MODULE MCCloseGroup ----------------------------
EXTENDS CloseGroup, MCMembership

Lead(n) == Recover(n) \/ \E m \in net : Order(n, m) \/ Admit(n, m)
Apply(n, m) == Skip(n, m) \/ ChangeGroup(n, m)

Scheduled == IF ENABLED Prompt(Accept, Apply) THEN Prompt(Accept, Apply) ELSE Free(Accept, Lead)
ScheduledSpec == Init /\ [][Scheduled]_vars

-----------------------------------------------------------------------------
(* The rules as one would first write them. Each has a model that fails.   *)

\* In place of Refuses: a member that has a QUIT's SUCCESS accepts nothing more in that group.
RefusesEverything(n, g, s) == KnownQuits(n, g) # {}

\* In place of Overruled: a QUIT is discarded if one member accepted both it and the newer message.
OverruledAtOneMember(n, q) ==
    \E v \in lead[n].found :
        /\ v.seq > q.seq /\ v.ballot > q.ballot
        /\ lead[n].backers \cap VotersOf(Group(n), q) \cap VotersOf(Group(n), v) # {}

OlderMessageNeverChosen ==
    AfterEachQuit(LAMBDA g, q, v :
        v.value.kind = "DATA" /\ q.ballot > v.ballot => ~IsChosen(g, v.seq, v.value))

OlderQuitNeverChosen ==
    AfterEachQuit(LAMBDA g, q, v :
        v.value.kind = "DATA" /\ v.ballot > q.ballot => ~IsChosen(g, q.seq, q.value))

\* Narrows the search for those two: n1 alone votes in ballots 1 and 2, and ballot 3 never hears of it.
ContactVotesAlone ==
    \A m \in net :
        /\ m.type = "ACCEPTED" => ((m.from = Contact) <=> (m.ballot < 3))
        /\ m.type = "VIEW_ACCEPT" => m.from = (IF m.ballot = 3 THEN "n2" ELSE "n3")
        /\ m.type = "ACCEPT" /\ m.value.kind = "DATA" => Rank[m.value.sender] = m.seq + 1
=============================================================================
