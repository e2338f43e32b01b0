----------------------------- MODULE Membership -----------------------------
(***************************************************************************)
(* Totally ordered broadcast by Paxos in a group that processes join: the  *)
(* part that JoinInPlace, CloseGroup and OverlappingViews share.           *)
(*                                                                         *)
(* There is one sequence, numbered from 0. A view is a member list, named  *)
(* by the number of the entry that made it. A group is one instance of     *)
(* Paxos, with ballots and votes of its own, named by the number of the    *)
(* entry that opened it.                                                   *)
(*                                                                         *)
(* The network is the set of all messages ever sent, so a message may      *)
(* arrive late, twice or never, and sending one again is no step. A        *)
(* process that fails takes no more steps. Timers, heartbeats and the      *)
(* suspicions that come from them are left out.                            *)
(***************************************************************************)
EXTENDS Naturals, Sequences, FiniteSets, TLC

CONSTANTS Rank,      \* numbers the processes from 1, to share out the ballots
          Founders   \* the members of view 0

Proc == DOMAIN Rank
Ballot == Nat
Body == STRING

ASSUME /\ Founders \subseteq Proc
       /\ {Rank[n] : n \in Proc} = 1..Cardinality(Proc)

VARIABLES
    net,
    view,       \* a member's view, or the newest that a joiner has been told of
    log,        \* the entries that a process has delivered or skipped
    seen,       \* for everyone ever admitted, how many of its messages were delivered
    learned,    \* the SUCCESS messages that wait for their turn
    outgoing,   \* a sender's REQUEST, until its message is delivered; at most one
    promised,   \* for each group that a process serves, the lowest ballot it will vote in
    votes,      \* for each <<group, number>>, every vote cast; the code keeps only the last
    lead        \* a leader's ballot and what it has done in it

\* Indexes of votes. They guide no step, and only make the invariants cheaper to check.
VARIABLES
    furthest,   \* for each group and ballot, the highest number that anyone voted on
    quitPlaces  \* each <<group, number>> where anyone voted for a QUIT

memberVars == <<view, log, seen, learned, outgoing>>
voteVars == <<votes, furthest, quitPlaces>>
acceptorVars == <<promised, voteVars>>
vars == <<net, view, log, seen, learned, outgoing, promised, votes, lead, furthest, quitPlaces>>

-----------------------------------------------------------------------------
Empty == [x \in {} |-> 0]
Max(a, b) == IF a >= b THEN a ELSE b
Last(s) == s[Len(s)]
Lookup(f, key, default) == IF key \in DOMAIN f THEN f[key] ELSE default
Send(m) == net' = net \cup {m}
IsMajority(S, of) == 2 * Cardinality(S \cap of) > Cardinality(of)
Owns(n, b) == b > 0 /\ (b - 1) % Cardinality(Proc) = Rank[n] - 1

Noop == [kind |-> "NOOP"]
FirstView == [id |-> 0, group |-> 0, members |-> Founders]
NotLeading == [ballot |-> 0, backers |-> {}, found |-> {}, next |-> 0, open |-> {}, closed |-> FALSE]

Welcomed(n) == Len(log[n]) > 0
IsMember(n) == Welcomed(n) /\ n \in view[n].members
Reached(n) == Last(log[n]).seq
Group(n) == view[n].group
Serves(n, g) == g \in DOMAIN promised[n]
VotesAt(n, place) == Lookup(votes[n], place, {})

\* The vote with the highest ballot for each number.
Newest(V) == {v \in V : \A w \in V : w.seq = v.seq => w.ballot <= v.ballot}
VotesFrom(n, g, first) ==
    UNION {Newest(votes[n][p]) : p \in {p \in DOMAIN votes[n] : p[2] >= first /\ p[1] = g}}

Init ==
    LET start == [seq |-> 0, group |-> 0, value |-> [kind |-> "START"], view |-> FirstView, skipped |-> FALSE]
        founder(yes, no) == [n \in Proc |-> IF n \in Founders THEN yes ELSE no]
    IN  /\ net = {}
        /\ view = [n \in Proc |-> FirstView]
        /\ log = founder(<<start>>, <<>>)
        /\ seen = founder([q \in Founders |-> 0], Empty)
        /\ learned = [n \in Proc |-> {}]
        /\ outgoing = [n \in Proc |-> {}]
        /\ promised = founder(0 :> 0, Empty)
        /\ votes = [n \in Proc |-> Empty]
        /\ lead = [n \in Proc |-> NotLeading]
        /\ furthest = Empty
        /\ quitPlaces = {}

-----------------------------------------------------------------------------
(* Becoming the leader.                                                    *)

Backed(n) == lead[n].ballot > 0 /\ IsMajority(lead[n].backers, view[n].members)
ViewChange(n, b) == [type |-> "VIEW_CHANGE", group |-> Group(n), ballot |-> b, seq |-> Reached(n) + 1]

Campaign(n, b) ==
    /\ IsMember(n)
    /\ Owns(n, b)
    /\ b > promised[n][Group(n)]
    /\ promised' = [promised EXCEPT ![n][Group(n)] = b]
    /\ lead' = [lead EXCEPT ![n] = [NotLeading EXCEPT !.ballot = b, !.backers = {n}, !.next = Reached(n) + 1,
                                                      !.found = VotesFrom(n, Group(n), Reached(n) + 1)]]
    /\ Send(ViewChange(n, b))
    /\ UNCHANGED <<memberVars, voteVars>>

\* n goes along with the ballot of m, and gives up a lower one of its own.
Follow(n, m) ==
    /\ Serves(n, m.group)
    /\ m.ballot >= promised[n][m.group]
    /\ promised' = [promised EXCEPT ![n][m.group] = m.ballot]
    /\ lead' = [lead EXCEPT ![n] = IF m.group = Group(n) /\ m.ballot > @.ballot THEN NotLeading ELSE @]

Promise(n, m) ==
    /\ m.type = "VIEW_CHANGE"
    /\ Follow(n, m)
    /\ Send([type |-> "VIEW_ACCEPT", from |-> n, group |-> m.group, ballot |-> m.ballot,
             votes |-> VotesFrom(n, m.group, m.seq)])
    /\ UNCHANGED <<memberVars, voteVars>>

Gather(n, m) ==
    /\ m.type = "VIEW_ACCEPT"
    /\ m.group = Group(n) /\ m.ballot = lead[n].ballot
    /\ m.from \notin lead[n].backers
    /\ ~Backed(n)
    /\ lead' = [lead EXCEPT ![n].backers = @ \cup {m.from}, ![n].found = Newest(@ \cup m.votes)]
    /\ UNCHANGED <<net, memberVars, acceptorVars>>

Resign(n) ==
    /\ lead[n].ballot > 0
    /\ lead' = [lead EXCEPT ![n] = NotLeading]
    /\ UNCHANGED <<net, memberVars, acceptorVars>>

-----------------------------------------------------------------------------
(* Choosing a value for a number. `owed` is the set of earlier leaders'    *)
(* votes that the algorithm makes this leader propose again.               *)

NextSeq(n) == Max(lead[n].next, Reached(n) + 1)
InDebt(n, owed) == \E v \in owed : v.seq >= NextSeq(n)
IsNew(n, value) ==
    value.kind = "DATA" /\ value.sender \in DOMAIN seen[n] /\ value.count > seen[n][value.sender]

Propose(n, value) ==
    /\ lead' = [lead EXCEPT ![n].next = NextSeq(n) + 1,
                            ![n].open = @ \cup {[seq |-> NextSeq(n), value |-> value]},
                            ![n].closed = @ \/ value.kind = "QUIT"]
    /\ Send([type |-> "ACCEPT", group |-> Group(n), ballot |-> lead[n].ballot, seq |-> NextSeq(n), value |-> value])
    /\ UNCHANGED <<memberVars, acceptorVars>>

ProposeOwed(n, owed) ==
    /\ InDebt(n, owed)
    /\ LET here == {v \in owed : v.seq = NextSeq(n)}
       IN  Propose(n, IF here = {} THEN Noop ELSE (CHOOSE v \in here : TRUE).value)

ProposeRequested(n, m, owed) ==
    /\ m.group = Group(n)
    /\ ~InDebt(n, owed)
    /\ IsNew(n, m.value)
    /\ \A p \in lead[n].open : p.value # m.value
    /\ Propose(n, m.value)

\* A name is admitted once: a process that was excluded does not come back.
MayAdmit(n, m, owed) == m.to = n /\ m.from \notin DOMAIN seen[n] /\ ~InDebt(n, owed)

Accepted(n, g, b, s) == [type |-> "ACCEPTED", from |-> n, group |-> g, ballot |-> b, seq |-> s]

Vote(n, m) ==
    /\ Follow(n, m)
    /\ LET place == <<m.group, m.seq>>
           vote == [seq |-> m.seq, ballot |-> m.ballot, value |-> m.value]
           ends == Lookup(furthest, m.group, Empty)
       IN  /\ votes' = [votes EXCEPT ![n] = (place :> (VotesAt(n, place) \cup {vote})) @@ @]
           /\ furthest' = (m.group :> ((m.ballot :> Max(m.seq, Lookup(ends, m.ballot, 0))) @@ ends)) @@ furthest
           /\ quitPlaces' = IF m.value.kind = "QUIT" THEN quitPlaces \cup {place} ELSE quitPlaces
    /\ Send(Accepted(n, m.group, m.ballot, m.seq))
    /\ UNCHANGED memberVars

Announce(n, p, voters) ==
    /\ IsMajority(voters, view[n].members)
    /\ \A q \in voters : Accepted(q, Group(n), lead[n].ballot, p.seq) \in net
    /\ LET success == [type |-> "SUCCESS", group |-> Group(n), seq |-> p.seq, value |-> p.value]
       IN  /\ Send(success)
           /\ learned' = [learned EXCEPT ![n] = @ \cup {success}]
    /\ lead' = [lead EXCEPT ![n].open = @ \ {p}]
    /\ UNCHANGED <<view, log, seen, outgoing, acceptorVars>>

-----------------------------------------------------------------------------
(* Sending and delivering.                                                 *)

Request(n, value) ==
    LET m == [type |-> "REQUEST", group |-> Group(n), value |-> value]
    IN  /\ IsMember(n)
        /\ outgoing' = [outgoing EXCEPT ![n] = {m}]
        /\ Send(m)
        /\ UNCHANGED <<view, log, seen, learned, acceptorVars, lead>>

Broadcast(n, body) ==
    /\ Welcomed(n)
    /\ outgoing[n] = {}
    /\ Request(n, [kind |-> "DATA", sender |-> n, count |-> seen[n][n] + 1, body |-> body])

Resend(n) == \E m \in outgoing[n] : m.group < Group(n) /\ Request(n, m.value)

ComesAfter(m, entry) == m.seq > entry.seq /\ m.group >= entry.view.group

Learn(n, m) ==
    /\ m.type = "SUCCESS"
    /\ m \notin learned[n]
    /\ Welcomed(n) => ComesAfter(m, Last(log[n]))
    /\ learned' = [learned EXCEPT ![n] = @ \cup {m}]
    /\ UNCHANGED <<net, view, log, seen, outgoing, acceptorVars, lead>>

IsDue(n, m) == IsMember(n) /\ m.group = Group(n) /\ m.seq = Reached(n) + 1
EntryOf(m, after) == [seq |-> m.seq, group |-> m.group, value |-> m.value, view |-> after, skipped |-> FALSE]

Extend(n, entry) ==
    /\ log' = [log EXCEPT ![n] = Append(@, entry)]
    /\ view' = [view EXCEPT ![n] = entry.view]
    /\ learned' = [learned EXCEPT ![n] = {m \in @ : ComesAfter(m, entry)}]
    /\ lead' = [lead EXCEPT ![n] = IF entry.view.group # Group(n) THEN NotLeading
                                   ELSE [@ EXCEPT !.open = {p \in @ : p.seq > entry.seq}]]

Deliver(n, m) ==
    /\ IsDue(n, m)
    /\ IsNew(n, m.value)
    /\ Extend(n, EntryOf(m, view[n]))
    /\ seen' = [seen EXCEPT ![n][m.value.sender] = m.value.count]
    /\ outgoing' = [outgoing EXCEPT ![n] = IF m.value.sender = n THEN {} ELSE @]
    /\ UNCHANGED <<net, acceptorVars>>

\* A filler, or a message that was given two numbers.
Skip(n, m) ==
    /\ IsDue(n, m)
    /\ m.value.kind \in {"NOOP", "DATA"}
    /\ ~IsNew(n, m.value)
    /\ Extend(n, [EntryOf(m, view[n]) EXCEPT !.skipped = TRUE])
    /\ UNCHANGED <<net, seen, outgoing, acceptorVars>>

\* n delivers the entry that admits a joiner, welcomes the joiner, and sends `also`.
Install(n, m, after, also) ==
    LET counts == seen[n] @@ (m.value.joiner :> 0)
        welcome == [type |-> "WELCOME", to |-> m.value.joiner, entry |-> EntryOf(m, after), seen |-> counts]
    IN  /\ IsDue(n, m)
        /\ Extend(n, EntryOf(m, after))
        /\ seen' = [seen EXCEPT ![n] = counts]
        /\ net' = net \cup ({welcome} \cup also)
        /\ UNCHANGED <<outgoing, voteVars>>

Quit(joiner, members) == [kind |-> "QUIT", joiner |-> joiner, members |-> members]
ViewNamedBy(m) == [id |-> m.seq, group |-> m.seq, members |-> m.value.members]

-----------------------------------------------------------------------------
(* Joining.                                                                *)

AskView(n, member) ==
    /\ ~Welcomed(n)
    /\ member \in view[n].members \ {n}
    /\ Send([type |-> "GET_VIEW", from |-> n, to |-> member])
    /\ UNCHANGED <<memberVars, acceptorVars, lead>>

\* Whom n takes for the leader is a guess, and may be any member.
TellView(n, m, leader) ==
    /\ m.type = "GET_VIEW" /\ m.to = n
    /\ Welcomed(n)
    /\ leader \in view[n].members
    /\ Send([type |-> "VIEW", to |-> m.from, view |-> view[n], leader |-> leader])
    /\ UNCHANGED <<memberVars, acceptorVars, lead>>

AskToJoin(n, m) ==
    /\ m.type = "VIEW" /\ m.to = n
    /\ ~Welcomed(n)
    /\ m.view.id >= view[n].id
    /\ view' = [view EXCEPT ![n] = m.view]
    /\ Send([type |-> "JOIN", from |-> n, to |-> m.leader])
    /\ UNCHANGED <<log, seen, learned, outgoing, acceptorVars, lead>>

Enter(n, m) ==
    /\ m.type = "WELCOME" /\ m.to = n
    /\ ~Welcomed(n)
    /\ Extend(n, m.entry)
    /\ seen' = [seen EXCEPT ![n] = m.seen]
    /\ promised' = [promised EXCEPT ![n] = m.entry.view.group :> 0]
    /\ UNCHANGED <<net, outgoing, voteVars>>

-----------------------------------------------------------------------------
SharedStep(n) ==
    \/ \E b \in Ballot : Campaign(n, b)
    \/ Resign(n)
    \/ \E p \in lead[n].open, voters \in SUBSET Proc : Announce(n, p, voters)
    \/ \E body \in Body : Broadcast(n, body)
    \/ \E m \in learned[n] : Deliver(n, m)
    \/ \E member \in Proc : AskView(n, member)
    \/ \E m \in net : \/ Promise(n, m)
                      \/ Gather(n, m)
                      \/ Learn(n, m)
                      \/ \E leader \in Proc : TellView(n, m, leader)
                      \/ AskToJoin(n, m)
                      \/ Enter(n, m)
=============================================================================
