------------------------------ MODULE EtcdRaft ------------------------------
(* Raft as go.etcd.io/raft documents it. It differs from the thesis in that *)
(* a change of membership counts from when a server applies it, and in that *)
(* heartbeats are messages of their own.                                    *)
(*                                                                          *)
(* Left out: timers, flow control, and the counting of pre-votes. A server  *)
(* keeps its whole log here, so a snapshot is a prefix of it. All that a    *)
(* step changes is on disk before the server takes its next input.          *)
EXTENDS RaftCore

CONSTANTS
    CheckQuorum,  \* the option of that name
    FewestVoters  \* the application skips a change that would leave fewer

VARIABLES
    applied,  \* how many entries each server has applied
    config,   \* the voters after those entries; outgoing is not empty in a joint configuration
    request,  \* the last message that each server received
    answers   \* history: the index that a leader gave for a read

vars == <<term, vote, log, role, commit, replies, net, elected, chosen, reads, applied, config, request, answers>>
ballot == <<term, vote, role>>
entries == <<log, commit, chosen>>
machine == <<applied, config>>
history == <<elected, reads, answers>>

\* An entry that is not a "value" changes the voters: one of them ("simple"), or several, by "joint" and then "leave".
Entry == [term : Nat, kind : {"value", "simple", "joint", "leave"}, value : Nat, add : SUBSET Node, remove : SUBSET Node]

FirstConfig == [voters |-> FirstVoters, outgoing |-> {}]

After(c, e) ==
    LET voters == (c.voters \cup e.add) \ e.remove
    IN IF e.kind = "value" \/ Cardinality(voters) < FewestVoters THEN c
       ELSE [voters |-> voters, outgoing |-> IF e.kind = "joint" THEN c.voters ELSE {}]

RECURSIVE ConfigAt(_)
ConfigAt(i) == IF i = 0 THEN FirstConfig ELSE After(ConfigAt(i - 1), chosen[i])

\* Section 4.3: a joint configuration needs both majorities.
IsQuorum(n, some) ==
    /\ Majority(some, config[n].voters)
    /\ config[n].outgoing # {} => Majority(some, config[n].outgoing)

NoChangePending(n, upTo) == \A i \in (applied[n] + 1)..upTo : log[n][i].kind = "value"

Init ==
    /\ CoreInit([term |-> 1, kind |-> "value", value |-> 0, add |-> {}, remove |-> {}], 1)
    /\ applied = [n \in Node |-> 1]
    /\ config = [n \in Node |-> FirstConfig]
    /\ request = [n \in Node |-> [id |-> 0, type |-> "None"]]
    /\ answers = {}

-----------------------------------------------------------------------------
(* Steps of a server's own *)

Campaign(n) ==
    /\ role[n] # "leader"
    /\ n \in config[n].voters \cup config[n].outgoing
    /\ NoChangePending(n, commit[n])
    /\ term' = [term EXCEPT ![n] = @ + 1]
    /\ vote' = [vote EXCEPT ![n] = n]
    /\ role' = [role EXCEPT ![n] = "candidate"]
    /\ replies' = [replies EXCEPT ![n] = {}]
    /\ UNCHANGED <<entries, machine, history, net, request>>

BecomeLeader(n) ==
    /\ role[n] = "candidate"
    /\ IsQuorum(n, VotedFor(n))
    /\ role' = [role EXCEPT ![n] = "leader"]
    /\ elected' = elected \cup {<<term[n], n>>}
    /\ UNCHANGED <<term, vote, entries, machine, reads, answers, replies, net, request>>

StepDown(n) ==
    /\ role' = [role EXCEPT ![n] = "follower"]
    /\ UNCHANGED <<term, vote, entries, machine, history, replies, net, request>>

AppendEntry(n, e) ==
    /\ role[n] = "leader"
    /\ e.term = term[n]
    /\ e.kind # "value" =>
        /\ NoChangePending(n, Len(log[n]))
        /\ (e.kind = "leave") = (config[n].outgoing # {})
    /\ log' = [log EXCEPT ![n] = Append(@, e)]
    /\ UNCHANGED <<ballot, commit, chosen, machine, history, replies, net, request>>

\* Section 3.6.2: only an entry of the leader's own term is committed by counting.
AdvanceCommit(n, index) ==
    /\ role[n] = "leader"
    /\ Holds(log[n], index, term[n])
    /\ IsQuorum(n, Storing(n, index))
    /\ CommitUpTo(n, log[n], index)
    /\ UNCHANGED <<ballot, log, machine, history, replies, net, request>>

\* The library hands the application the end of its log, to store.
Ready(n, suffix) ==
    /\ Len(suffix) <= Len(log[n])
    /\ suffix = SubSeq(log[n], Len(log[n]) - Len(suffix) + 1, Len(log[n]))
    /\ UNCHANGED vars

Apply(n, e) ==
    /\ applied[n] < commit[n]
    /\ e = log[n][applied[n] + 1]
    /\ applied' = [applied EXCEPT ![n] = @ + 1]
    /\ config' = [config EXCEPT ![n] = After(@, e)]
    /\ UNCHANGED <<ballot, entries, history, replies, net, request>>

\* The commit index need not be synced, so it may fall. The application goes back to its snapshot.
Restart(n, committed, snapshot) ==
    /\ snapshot <= committed /\ committed <= commit[n]
    /\ role' = [role EXCEPT ![n] = "follower"]
    /\ commit' = [commit EXCEPT ![n] = committed]
    /\ applied' = [applied EXCEPT ![n] = snapshot]
    /\ config' = [config EXCEPT ![n] = ConfigAt(snapshot)]
    /\ UNCHANGED <<term, vote, log, chosen, history, replies, net, request>>

-----------------------------------------------------------------------------
(* Reads that do not go through the log: section 6.4 *)

\* Asking again for the same read is no step: the first time counts.
AskRead(read) ==
    /\ NewRead(read)
    /\ UNCHANGED <<ballot, entries, machine, elected, answers, replies, net, request>>

KnowsWhatIsCommitted(n, index) == index <= commit[n] /\ TermAt(log[n], index) = term[n]
StillLeads(n, read) == IsQuorum(n, HeardFromSince(n, read))

AnswerRead(n, read, index) ==
    /\ role[n] = "leader"
    /\ KnowsWhatIsCommitted(n, index)
    /\ StillLeads(n, read)
    /\ answers' = answers \cup {[read |-> read, index |-> index]}
    /\ UNCHANGED <<ballot, entries, machine, elected, reads, replies, net, request>>

\* A follower passes the leader's answer on.
RelayRead(n, read, index) ==
    /\ [read |-> read, index |-> index] \in answers
    /\ UNCHANGED vars

ReadsAreFresh == \A a \in answers : a.index >= reads[a.read].committed

-----------------------------------------------------------------------------
(* Sending *)

VoteRequest == [id : Nat, type : {"Vote", "PreVote"}, from : Node, to : Node, term : Nat, lastIndex : Nat, lastTerm : Nat]
AppendRequest == [id : Nat, type : {"Append"}, from : Node, to : Node, term : Nat,
                  prevIndex : Nat, prevTerm : Nat, entries : Seq(Entry), commit : Nat]
Heartbeat == [id : Nat, type : {"Heartbeat"}, from : Node, to : Node, term : Nat, commit : Nat]
Snapshot == [id : Nat, type : {"Snapshot"}, from : Node, to : Node, term : Nat, lastIndex : Nat, lastTerm : Nat]
Reply == [id : Nat, type : {"VoteReply", "PreVoteReply", "AppendReply", "HeartbeatReply"}, from : Node, to : Node, term : Nat,
          re : Nat, ok : BOOLEAN, index : Nat]
\* Of any other message only the term matters.
Notice == [id : Nat, type : {"Notice"}, from : Node, to : Node, term : Nat]

Send(m) == Post(m) /\ UNCHANGED <<ballot, entries, machine, history, replies, request>>

FromLeader(m) == role[m.from] = "leader" /\ m.term = term[m.from]

SendVoteRequest(m) ==
    /\ IF m.type = "Vote"
       THEN role[m.from] = "candidate" /\ m.term = term[m.from]
       ELSE role[m.from] = "follower" /\ m.term = term[m.from] + 1
    /\ TellsLastEntry(m)
    /\ Send(m)

SendAppend(m) == FromLeader(m) /\ CarriesOwnLog(m) /\ m.commit <= commit[m.from] /\ Send(m)

\* A heartbeat has no consistency check, so it may commit only what the follower is known to store.
SendHeartbeat(m) ==
    /\ FromLeader(m)
    /\ m.commit <= commit[m.from]
    /\ m.commit > 0 => m.to \in Storing(m.from, m.commit)
    /\ Send(m)

SendSnapshot(m) == FromLeader(m) /\ m.lastIndex <= commit[m.from] /\ Holds(log[m.from], m.lastIndex, m.lastTerm) /\ Send(m)

SendNotice(m) == m.term = term[m.from] /\ Send(m)

SendReply(m) ==
    LET n == m.from
        q == request[n]
    IN /\ m.re = q.id /\ m.to = q.from
       /\ m.term = IF m.type = "PreVoteReply" /\ m.ok THEN q.term ELSE term[n]
       /\ m.ok => CASE m.type = "VoteReply" -> q.type = "Vote" /\ q.term = term[n] /\ vote[n] = m.to
                    [] m.type = "PreVoteReply" -> q.type = "PreVote" /\ q.term >= term[n] /\ UpToDate(q)
                    [] m.type = "HeartbeatReply" -> q.type = "Heartbeat" /\ q.term = term[n]
                    [] m.type = "AppendReply" ->
                        \/ m.index <= commit[n]
                        \/ q.type = "Append" /\ q.term = term[n] /\ m.index = LastSent(q) /\ Holds(log[n], q.prevIndex, q.prevTerm)
       /\ Send(m)

-----------------------------------------------------------------------------
(* Receiving *)

\* Section 9.6: a pre-vote speaks of a term that has not begun.
IsHypothetical(m) == m.type = "PreVote" \/ (m.type = "PreVoteReply" /\ m.ok)

UpdateTerm(m) ==
    /\ m.term > term[m.to]
    /\ ~IsHypothetical(m)
    /\ term' = [term EXCEPT ![m.to] = m.term]
    /\ vote' = [vote EXCEPT ![m.to] = NoOne]
    /\ role' = [role EXCEPT ![m.to] = "follower"]
    /\ UNCHANGED <<entries, machine, history, replies, net, request>>

HandleVote(n, m) ==
    /\ \/ vote[n] = NoOne /\ UpToDate(m) /\ vote' = [vote EXCEPT ![n] = m.from]
       \/ UNCHANGED vote
    /\ UNCHANGED <<term, role, entries, machine, replies>>

Follow(n) == role[n] # "leader" /\ role' = [role EXCEPT ![n] = "follower"] /\ UNCHANGED <<term, vote, replies>>

\* The library answers a request that starts below its commit index with that index alone.
HandleAppend(n, m) ==
    /\ Follow(n)
    /\ IF m.prevIndex >= commit[n] /\ Holds(log[n], m.prevIndex, m.prevTerm)
       THEN /\ log' = [log EXCEPT ![n] = Merged(@, m)]
            /\ CommitUpTo(n, Merged(log[n], m), Min(m.commit, LastSent(m)))
       ELSE UNCHANGED entries
    /\ UNCHANGED machine

HandleHeartbeat(n, m) == Follow(n) /\ CommitUpTo(n, log[n], m.commit) /\ UNCHANGED <<log, machine>>

\* Figure 5.3. A server may also refuse a snapshot, as it does one in whose configuration it has no part.
HandleSnapshot(n, m) ==
    /\ Follow(n)
    /\ \/ /\ Holds(log[n], m.lastIndex, m.lastTerm)
          /\ CommitUpTo(n, log[n], m.lastIndex)
          /\ UNCHANGED <<log, machine>>
       \/ /\ ~Holds(log[n], m.lastIndex, m.lastTerm)
          /\ log' = [log EXCEPT ![n] = Prefix(chosen, m.lastIndex)]
          /\ CommitUpTo(n, chosen, m.lastIndex)
          /\ applied' = [applied EXCEPT ![n] = m.lastIndex]
          /\ config' = [config EXCEPT ![n] = ConfigAt(m.lastIndex)]
       \/ UNCHANGED <<entries, machine>>

HandleReply(n, m) == replies' = [replies EXCEPT ![n] = @ \cup {m}] /\ UNCHANGED <<ballot, entries, machine>>

Disregard == UNCHANGED <<ballot, entries, machine, replies>>

\* A higher term is taken first, by UpdateTerm. Section 4.2.3 excepts a vote request while the leader is alive.
Receive(m) ==
    /\ request' = [request EXCEPT ![m.to] = m]
    /\ CASE IsHypothetical(m) \/ m.term < term[m.to] -> Disregard
         [] m.term > term[m.to] -> m.type = "Vote" /\ CheckQuorum /\ Disregard
         [] m.type = "Vote" -> HandleVote(m.to, m)
         [] m.type = "Append" -> HandleAppend(m.to, m)
         [] m.type = "Heartbeat" -> HandleHeartbeat(m.to, m)
         [] m.type = "Snapshot" -> HandleSnapshot(m.to, m)
         [] m.type = "Notice" -> Disregard
         [] OTHER -> HandleReply(m.to, m)
    /\ UNCHANGED <<history, net>>

-----------------------------------------------------------------------------
Next ==
    \/ \E n \in Node :
        \/ Campaign(n) \/ BecomeLeader(n) \/ StepDown(n)
        \/ \E e \in Entry : AppendEntry(n, e) \/ Apply(n, e)
        \/ \E index \in Nat : AdvanceCommit(n, index)
        \/ \E suffix \in Seq(Entry) : Ready(n, suffix)
        \/ \E committed, snapshot \in Nat : Restart(n, committed, snapshot)
        \/ \E read \in DOMAIN reads, index \in Nat : AnswerRead(n, read, index) \/ RelayRead(n, read, index)
    \/ AskRead(Len(reads) + 1)
    \/ \E m \in VoteRequest : SendVoteRequest(m)
    \/ \E m \in AppendRequest : SendAppend(m)
    \/ \E m \in Heartbeat : SendHeartbeat(m)
    \/ \E m \in Snapshot : SendSnapshot(m)
    \/ \E m \in Notice : SendNotice(m)
    \/ \E m \in Reply : SendReply(m)
    \/ \E m \in net : UpdateTerm(m) \/ Receive(m)

Spec == Init /\ [][Next]_vars
=============================================================================
