---------------------------- MODULE MCMembership ----------------------------
(***************************************************************************)
(* Bounds for TLC. A step of a bounded model is a step of the spec.        *)
(*                                                                         *)
(* The interleavings of four processes are too many. So the steps in       *)
(* Prompt are taken as soon as they can be, much as the code does, and only *)
(* when there is none comes a step of Free: any campaign, promise,         *)
(* proposal, vote or SUCCESS, in any order or never. No promise or vote is *)
(* given beyond a majority, since it could only tell later leaders more.   *)
(***************************************************************************)
EXTENDS MembershipSafety

CONSTANTS Senders,        \* each broadcasts one message
          Ballots,        \* those used in the first group
          LaterBallots,   \* those used in the groups after it
          Learners,       \* those who announce and learn SUCCESS
          LastSeq,        \* no higher number is proposed
          OwnVoteFirst    \* whether a leader votes for its proposal at once, as the code does

ThreeProcs == [n1 |-> 1, n2 |-> 2, n3 |-> 3]
FourProcs == [n1 |-> 1, n2 |-> 2, n3 |-> 3, n4 |-> 4]

BallotsOf(g) == IF g = 0 THEN Ballots ELSE LaterBallots
Contact == CHOOSE n \in Founders : Rank[n] = 1
Candidates == {n \in Founders : \E b \in Ballots : Owns(n, b)}

Handshake(n) ==
    \/ AskView(n, Contact)
    \/ \E m \in net : AskToJoin(n, m) \/ \E leader \in Candidates : TellView(n, m, leader)

Proposal(n, p) == [type |-> "ACCEPT", group |-> Group(n), ballot |-> lead[n].ballot, seq |-> p.seq, value |-> p.value]
VotersFor(m) == {q \in Proc : Accepted(q, m.group, m.ballot, m.seq) \in net}
Began(g, b) == \E m \in net : m.type = "VIEW_CHANGE" /\ m.group = g /\ m.ballot = b

Prompt(Accept(_, _), Apply(_, _)) ==
    \E n \in Proc :
        \/ promised[Contact] = (0 :> 0) /\ Handshake(n) /\ net' # net
        \/ n \in Senders /\ Welcomed(n) /\ seen[n][n] = 0 /\ Broadcast(n, "hello")
        \/ Resend(n)
        \/ ~Welcomed(n) /\ \E m \in net : Enter(n, m)
        \/ lead[n].ballot > 0 /\ ~Backed(n) /\ \E m \in net : Gather(n, m)
        \/ OwnVoteFirst /\ \E p \in lead[n].open : n \notin VotersFor(Proposal(n, p)) /\ Accept(n, Proposal(n, p))
        \/ \E m \in learned[n] : Deliver(n, m) \/ Apply(n, m)

\* The messages that arrive, and where.
Arrival(m, Accept(_, _)) ==
    CASE m.type = "VIEW_CHANGE" ->
           \E q \in Proc : /\ lead[q].ballot = m.ballot /\ Group(q) = m.group /\ ~Backed(q)
                           /\ m = ViewChange(q, m.ballot) \/ ViewChange(q, m.ballot) \notin net
                           /\ \E n \in view[q].members \ lead[q].backers : Promise(n, m)
      [] m.type = "ACCEPT" ->
           /\ ~IsMajority(VotersFor(m), Electorate(m.group, m.seq))
           /\ \E n \in Electorate(m.group, m.seq) \ VotersFor(m) : Accept(n, m)
      [] m.type = "SUCCESS" ->
           \E n \in Learners : (IsDue(n, m) \/ (m.value.kind = "QUIT" /\ Serves(n, m.group))) /\ Learn(n, m)
      [] OTHER -> FALSE

Free(Accept(_, _), Lead(_)) ==
    \/ \E m \in net : Arrival(m, Accept)
    \/ \E n \in Proc :
          \/ \E b \in BallotsOf(Group(n)) : Campaign(n, b) /\ \A a \in BallotsOf(Group(n)) : a < b => Began(Group(n), a)
          \/ lead[n].ballot > 0 /\ NextSeq(n) <= LastSeq /\ Lead(n)
          \/ n \in Learners /\ \E p \in lead[n].open : Announce(n, p, VotersFor(Proposal(n, p)))

\* No vote escapes an invariant that finds votes through the indexes.
VotesAreIndexed ==
    \A n \in Proc : \A p \in DOMAIN votes[n] : \A v \in votes[n][p] :
        /\ v.seq <= furthest[p[1]][v.ballot]
        /\ v.value.kind = "QUIT" => p \in quitPlaces

(* False once a joiner is welcomed by an entry that one leader proposed    *)
(* and another took over. A violation shows that the bounds reach so far.  *)
NoJoinAcrossLeaders ==
    \A n \in Proc \ Founders : Welcomed(n) =>
        LET entry == log[n][1]
        IN  Cardinality({v \in Cast(entry.group, entry.seq) : v.value = entry.value}) < 2
=============================================================================
