----------------------------- MODULE CloseGroup -----------------------------
(***************************************************************************)
(* Algorithm 2. A group has fixed members. A join closes it with a QUIT,   *)
(* after which nothing is chosen in it, and the QUIT names the next group. *)
(*                                                                         *)
(* Two rules are narrower than one would first write them; the models of   *)
(* MCCloseGroup show how the wider ones fail. A member that has a QUIT's   *)
(* SUCCESS still votes on the numbers before it. And "was not chosen"      *)
(* means "in no ballot below the newer leader's", so a new leader judges   *)
(* by the newest vote of its whole majority, never by one member's.        *)
(***************************************************************************)
EXTENDS MembershipSafety

IsQuit(v) == v.value.kind = "QUIT"

Overruled(n, q) == \E v \in lead[n].found : v.seq > q.seq /\ v.ballot > q.ballot

(* A QUIT is discarded if a newer leader got a vote for a later number.    *)
(* Whatever comes after a QUIT that stands is older, and is dropped.       *)
Owed(n) ==
    LET standing == {v \in lead[n].found : ~(IsQuit(v) /\ Overruled(n, v))}
    IN  {v \in standing : \A q \in standing : IsQuit(q) => v.seq <= q.seq}

PastQuit(n) == lead[n].closed \/ \E q \in Owed(n) : IsQuit(q) /\ q.seq < NextSeq(n)
MayPropose(n) == Backed(n) /\ ~PastQuit(n)

Recover(n) == MayPropose(n) /\ ProposeOwed(n, Owed(n))

Order(n, m) == m.type = "REQUEST" /\ MayPropose(n) /\ ProposeRequested(n, m, Owed(n))

Admit(n, m) ==
    /\ m.type = "JOIN"
    /\ MayPropose(n)
    /\ MayAdmit(n, m, Owed(n))
    /\ Propose(n, Quit(m.from, view[n].members \cup {m.from}))

KnownQuits(n, g) == {q \in learned[n] : IsQuit(q) /\ q.group = g}
Refuses(n, g, s) == \E q \in KnownQuits(n, g) : s > q.seq

Accept(n, m) == m.type = "ACCEPT" /\ ~Refuses(n, m.group, m.seq) /\ Vote(n, m)

ChangeGroup(n, m) ==
    /\ IsQuit(m)
    /\ Install(n, m, ViewNamedBy(m), {})
    /\ promised' = [promised EXCEPT ![n] = m.seq :> 0]

Next ==
    \E n \in Proc :
        \/ SharedStep(n)
        \/ Recover(n)
        \/ Resend(n)
        \/ \E m \in net : Order(n, m) \/ Admit(n, m) \/ Accept(n, m)
        \/ \E m \in learned[n] : Skip(n, m) \/ ChangeGroup(n, m)

Spec == Init /\ [][Next]_vars

-----------------------------------------------------------------------------
LeaderKnowsChosen == \A n \in Proc : Backed(n) => KnowsAllChosen(n, Owed(n))

\* P(group, QUIT, vote) holds wherever one member has voted for a QUIT and on a higher number.
AfterEachQuit(P(_, _, _)) ==
    \A p \in quitPlaces : \A b \in DOMAIN furthest[p[1]] : \A s \in (p[2] + 1)..furthest[p[1]][b] :
        \A n \in Proc : \A q \in VotesAt(n, p), v \in VotesAt(n, <<p[1], s>>) :
            IsQuit(q) /\ v.ballot = b => P(p[1], q, v)

ChosenBelow(g, v, b) == \E w \in Cast(g, v.seq) : w.value = v.value /\ w.ballot < b /\ Won(g, w)

OlderMessageNotChosen ==
    AfterEachQuit(LAMBDA g, q, v : q.ballot > v.ballot => ~ChosenBelow(g, v, q.ballot))

OlderQuitNotChosen ==
    AfterEachQuit(LAMBDA g, q, v : v.ballot > q.ballot => ~ChosenBelow(g, q, v.ballot))

\* Any two majorities share a member, which has voted for both.
NothingChosenAfterQuit ==
    AfterEachQuit(LAMBDA g, q, v : ~(Won(g, q) /\ Won(g, v)))

\* A number before a QUIT must be filled, or nobody could ever deliver the QUIT.
GapsCanBeFilled ==
    \A n \in Proc : \A q \in KnownQuits(n, Group(n)) : \A s \in (q.group + 1)..(q.seq - 1) :
        LET willing == {p \in Proc : ~Refuses(p, q.group, s)}
        IN  \/ IsMajority(willing, view[n].members)
            \/ \E v \in Cast(q.group, s) : IsMajority(willing \cup VotersOf(q.group, v), view[n].members)

JoinsNamedGroup ==
    \A n \in Proc : Welcomed(n) /\ IsQuit(Last(log[n])) =>
        /\ view[n].members = Last(log[n]).value.members
        /\ DOMAIN promised[n] = {Reached(n)}

NoProposalAfterQuit ==
    [][\A n \in Proc : \A p \in lead'[n].open \ lead[n].open :
           /\ ~lead[n].closed
           /\ \A q \in Owed(n) : IsQuit(q) => p.seq <= q.seq]_lead

NoVoteAfterQuit ==
    [][\A n \in Proc : votes'[n] # votes[n] =>
           \A p \in DOMAIN votes'[n] : votes'[n][p] # VotesAt(n, p) =>
               p[1] = Group(n) /\ \A q \in KnownQuits(n, p[1]) : p[2] <= q.seq]_votes
=============================================================================
