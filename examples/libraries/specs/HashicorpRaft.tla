--------------------------- MODULE HashicorpRaft ---------------------------
(* Raft as github.com/hashicorp/raft documents it: calls with replies, and  *)
(* one change of membership at a time, which counts from when it is in a    *)
(* server's log. A member is a voter or a non-voter.                        *)
(*                                                                          *)
(* Left out: snapshots, how long timers run, and the counting of pre-votes. *)
EXTENDS RaftCore

CONSTANT FirstNonvoters

VARIABLES
    leader,  \* the leader that each server believes to be alive, or NoOne
    applied  \* the index of the last command that each server's state machine was given

vars == <<term, vote, log, role, commit, replies, net, elected, chosen, reads, leader, applied>>
ballot == <<term, vote, role, leader>>
entries == <<log, commit, chosen>>
history == <<elected, reads>>

\* An entry is a configuration if it has voters, a command if it has a value, and otherwise empty.
Entry == [term : Nat, value : Nat, voters : SUBSET Node, nonvoters : SUBSET Node]

\* Section 4.1: a server uses the latest configuration in its log, committed or not.
ConfigIndex(n) ==
    LET configs == {i \in DOMAIN log[n] : log[n][i].voters # {}}
    IN CHOOSE i \in configs : \A j \in configs : j <= i

Voters(n) == log[n][ConfigIndex(n)].voters
Members(n) == Voters(n) \cup log[n][ConfigIndex(n)].nonvoters

Init ==
    /\ CoreInit([term |-> 1, value |-> 0, voters |-> FirstVoters, nonvoters |-> FirstNonvoters], 0)
    /\ leader = [n \in Node |-> NoOne]
    /\ applied = [n \in Node |-> 0]

Set(variable, n, value) == variable' = [variable EXCEPT ![n] = value]

-----------------------------------------------------------------------------
(* Steps of a server's own *)

ForgetLeader(n) ==
    /\ leader[n] # NoOne
    /\ Set(leader, n, NoOne)
    /\ UNCHANGED <<term, vote, role, entries, history, replies, net, applied>>

\* The library's documentation: a non-voter receives entries, and has no part in elections.
BecomeCandidate(n) ==
    /\ role[n] = "follower"
    /\ n \in Voters(n)
    /\ Set(role, n, "candidate")
    /\ UNCHANGED <<term, vote, leader, entries, history, replies, net, applied>>

Campaign(n) ==
    /\ role[n] = "candidate"
    /\ Set(term, n, term[n] + 1)
    /\ Set(vote, n, IF n \in Voters(n) THEN n ELSE NoOne)
    /\ Set(replies, n, {})
    /\ UNCHANGED <<role, leader, entries, history, net, applied>>

BecomeLeader(n) ==
    /\ role[n] = "candidate"
    /\ Majority(VotedFor(n), Voters(n))
    /\ Set(role, n, "leader")
    /\ Set(leader, n, n)
    /\ elected' = elected \cup {<<term[n], n>>}
    /\ UNCHANGED <<term, vote, entries, reads, replies, net, applied>>

StepDown(n) ==
    /\ role[n] # "follower"
    /\ Set(role, n, "follower")
    /\ UNCHANGED <<term, vote, leader, entries, history, replies, net, applied>>

TakeTermOfReply(n) ==
    /\ role[n] = "follower"
    /\ \E m \in replies[n] : m.term > term[n] /\ Set(term, n, m.term)
    /\ Set(vote, n, NoOne)
    /\ UNCHANGED <<role, leader, entries, history, replies, net, applied>>

\* Section 4.1, with its later correction: a leader first commits an entry of its own term.
MayChangeVoters(n, voters) ==
    /\ ConfigIndex(n) <= commit[n]
    /\ TermAt(log[n], commit[n]) = term[n]
    /\ Cardinality((voters \ Voters(n)) \cup (Voters(n) \ voters)) <= 1

AppendEntry(n, e) ==
    /\ role[n] = "leader"
    /\ e.term = term[n]
    /\ e.voters # {} => MayChangeVoters(n, e.voters)
    /\ Set(log, n, Append(log[n], e))
    /\ UNCHANGED <<ballot, commit, chosen, history, replies, net, applied>>

\* Section 3.6.2: only an entry of the leader's own term is committed by counting.
AdvanceCommit(n, index) ==
    /\ role[n] = "leader"
    /\ Holds(log[n], index, term[n])
    /\ Majority(Storing(n, index), Voters(n))
    /\ CommitUpTo(n, log[n], index)
    /\ UNCHANGED <<ballot, log, history, replies, net, applied>>

\* The state machine is given each committed command, in order.
Apply(n, index, value) ==
    /\ applied[n] < index /\ index <= commit[n]
    /\ log[n][index].value = value
    /\ \A i \in (applied[n] + 1)..(index - 1) : log[n][i].value = 0
    /\ Set(applied, n, index)
    /\ UNCHANGED <<ballot, entries, history, replies, net>>

Restart(n) ==
    /\ Set(role, n, "follower")
    /\ Set(leader, n, NoOne)
    /\ Set(commit, n, 0)
    /\ Set(applied, n, 0)
    /\ UNCHANGED <<term, vote, log, chosen, history, replies, net>>

-----------------------------------------------------------------------------
(* VerifyLeader, which guards a read that does not go through the log: section 6.4 *)

AskRead(read) == NewRead(read) /\ UNCHANGED <<ballot, entries, elected, replies, net, applied>>

StillLeads(n, read) == Majority(HeardFromSince(n, read), Voters(n))

ConfirmRead(n, read) == StillLeads(n, read) /\ UNCHANGED vars

-----------------------------------------------------------------------------
(* Calls *)

VoteRequest == [id : Nat, type : {"Vote", "PreVote"}, from : Node, to : Node, term : Nat,
                lastIndex : Nat, lastTerm : Nat, transfer : BOOLEAN]
AppendRequest == [id : Nat, type : {"Append"}, from : Node, to : Node, term : Nat,
                  prevIndex : Nat, prevTerm : Nat, entries : Seq(Entry), commit : Nat]
TimeoutNow == [id : Nat, type : {"TimeoutNow"}, from : Node, to : Node]

Send(m) == Post(m) /\ UNCHANGED <<ballot, entries, history, replies, applied>>

SendVoteRequest(m) ==
    /\ role[m.from] = "candidate"
    /\ m.term = term[m.from] + (IF m.type = "PreVote" THEN 1 ELSE 0)
    /\ TellsLastEntry(m)
    /\ Send(m)

MaySendAppend(m) ==
    /\ role[m.from] = "leader" /\ m.term = term[m.from]
    /\ CarriesOwnLog(m)
    /\ m.commit <= commit[m.from]

SendAppend(m) == MaySendAppend(m) /\ Send(m)

SendTimeoutNow(m) == role[m.from] = "leader" /\ Send(m)

ReceiveReply(m) ==
    /\ Set(replies, m.to, replies[m.to] \cup {m})
    /\ UNCHANGED <<ballot, entries, history, net, applied>>

-----------------------------------------------------------------------------
(* Handling the request q, with the answer a *)

Answer == [term : Nat, ok : BOOLEAN, resetsTimer : BOOLEAN]

Reply(q, a, type, index) ==
    Post([id |-> Cardinality(net) + 1, type |-> type, from |-> q.to, to |-> q.from, term |-> a.term,
          re |-> q.id, ok |-> a.ok, index |-> index])

\* Section 4.2.3: a server that hears from a leader need not heed another candidate, unless that leader sent for it.
\* The library also turns away a candidate that is no member.
MayIgnore(q) ==
    /\ q.type = "Vote"
    /\ \/ leader[q.to] \notin {NoOne, q.from} /\ ~q.transfer
       \/ q.from \notin Members(q.to)

\* Figure 3.1: any other request with a higher term gives the server that term.
TakesHigherTerm(q, a) == a.term = Max(term[q.to], q.term) \/ (MayIgnore(q) /\ a.term = term[q.to])

\* Figure 3.1: only the current leader, or a vote that is granted, puts off an election.
MayResetTimer(q, a) == (q.type = "Append" /\ q.term = a.term) \/ (q.type = "Vote" /\ a.ok)

\* What a server holds for the term of its answer: what it held before, unless that term is new.
Kept(variable, q, a, fresh) == IF a.term = term[q.to] THEN variable[q.to] ELSE fresh

HandleVote(q, a) ==
    /\ TakesHigherTerm(q, a)
    /\ a.ok => /\ q.term = a.term
               /\ Kept(vote, q, a, NoOne) = q.from \/ (Kept(vote, q, a, NoOne) = NoOne /\ UpToDate(q))
    /\ Set(term, q.to, a.term)
    /\ Set(vote, q.to, IF a.ok THEN q.from ELSE Kept(vote, q, a, NoOne))
    /\ Set(role, q.to, Kept(role, q, a, "follower"))
    /\ Set(leader, q.to, Kept(leader, q, a, NoOne))
    /\ Reply(q, a, "VoteReply", 0)
    /\ UNCHANGED entries

\* Section 9.6: a pre-vote changes nothing.
HandlePreVote(q, a) ==
    /\ a.term \in {term[q.to], q.term}
    /\ a.ok => q.term >= term[q.to] /\ UpToDate(q) /\ leader[q.to] \in {NoOne, q.from}
    /\ Reply(q, a, "PreVoteReply", 0)
    /\ UNCHANGED <<ballot, entries>>

\* A candidate may stay one, as it does in a transfer of leadership. The library commits up to the end of the
\* follower's log, where figure 3.1 stops at the last entry sent; StateMachineSafety tells if that does harm.
HandleAppend(q, a) ==
    LET n == q.to
        merged == Merged(log[n], q)
    IN /\ TakesHigherTerm(q, a)
       /\ a.ok = (q.term = a.term /\ Holds(log[n], q.prevIndex, q.prevTerm))
       /\ IF q.term < a.term
          THEN UNCHANGED ballot
          ELSE /\ Set(term, n, a.term)
               /\ Set(vote, n, Kept(vote, q, a, NoOne))
               /\ \E next \in {"follower", Kept(role, q, a, "follower")} \ {"leader"} : Set(role, n, next)
               /\ Set(leader, n, q.from)
       /\ IF a.ok
          THEN Set(log, n, merged) /\ CommitUpTo(n, merged, Min(q.commit, Len(merged)))
          ELSE UNCHANGED entries
       /\ Reply(q, a, "AppendReply", LastSent(q))

\* Section 3.10. The library's request has no term, so it is obeyed however late it comes.
HandleTimeoutNow(q) ==
    /\ Set(role, q.to, "candidate")
    /\ Set(leader, q.to, NoOne)
    /\ UNCHANGED <<term, vote, entries, net>>

Handle(q, a) ==
    /\ a.resetsTimer => MayResetTimer(q, a)
    /\ CASE q.type = "Vote" -> HandleVote(q, a)
         [] q.type = "PreVote" -> HandlePreVote(q, a)
         [] q.type = "Append" -> HandleAppend(q, a)
         [] q.type = "TimeoutNow" -> HandleTimeoutNow(q)
    /\ UNCHANGED <<history, replies, applied>>

-----------------------------------------------------------------------------
IsReply(m) == "re" \in DOMAIN m

Next ==
    \/ \E n \in Node :
        \/ ForgetLeader(n) \/ BecomeCandidate(n) \/ Campaign(n) \/ BecomeLeader(n)
        \/ StepDown(n) \/ TakeTermOfReply(n) \/ Restart(n)
        \/ \E e \in Entry : AppendEntry(n, e)
        \/ \E index \in Nat : AdvanceCommit(n, index)
        \/ \E index, value \in Nat : Apply(n, index, value)
        \/ \E read \in DOMAIN reads : ConfirmRead(n, read)
    \/ AskRead(Len(reads) + 1)
    \/ \E m \in VoteRequest : SendVoteRequest(m)
    \/ \E m \in AppendRequest : SendAppend(m)
    \/ \E m \in TimeoutNow : SendTimeoutNow(m)
    \/ \E m \in net : IsReply(m) /\ ReceiveReply(m)
    \/ \E q \in net, a \in Answer : ~IsReply(q) /\ Handle(q, a)

Spec == Init /\ [][Next]_vars
=============================================================================
