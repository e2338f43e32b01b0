------------------------------ MODULE RaftCore ------------------------------
(* What every Raft has: the servers' state, the rules for logs and votes,   *)
(* and the safety properties. "Figure" and "section" refer to Ongaro's      *)
(* thesis, Consensus: Bridging Theory and Practice. A module that extends   *)
(* this one adds a library's messages, and its way to change membership.    *)
EXTENDS Naturals, Sequences, FiniteSets

CONSTANTS Node, FirstVoters

VARIABLES
    term, vote, log,  \* of each server; they survive a restart
    role, commit,     \* of each server
    replies,          \* those that each server has received since it last stood for election
    net,              \* every message ever sent, numbered by its id; any may arrive, at any time and often
    elected,          \* history: <<term, server>> for each election won
    chosen,           \* history: the entries that any server has committed
    reads             \* history: for each read, how far net and chosen had come when it was first asked for

NoOne == ""
Max(a, b) == IF a > b THEN a ELSE b
Min(a, b) == IF a < b THEN a ELSE b

CoreInit(firstEntry, firstCommit) ==
    /\ term = [n \in Node |-> 1]
    /\ vote = [n \in Node |-> NoOne]
    /\ log = [n \in Node |-> <<firstEntry>>]
    /\ role = [n \in Node |-> "follower"]
    /\ commit = [n \in Node |-> firstCommit]
    /\ replies = [n \in Node |-> {}]
    /\ net = {}
    /\ elected = {}
    /\ chosen = <<firstEntry>>
    /\ reads = <<>>

-----------------------------------------------------------------------------
(* Logs *)

TermAt(entries, i) == IF i = 0 THEN 0 ELSE entries[i].term
LastTerm(entries) == TermAt(entries, Len(entries))
Holds(entries, i, t) == i <= Len(entries) /\ TermAt(entries, i) = t
Prefix(entries, i) == SubSeq(entries, 1, i)
StartsWith(entries, start) == Len(start) <= Len(entries) /\ Prefix(entries, Len(start)) = start

\* The request m for a vote tells truly where its sender's log ends.
TellsLastEntry(m) == m.lastIndex = Len(log[m.from]) /\ m.lastTerm = LastTerm(log[m.from])

\* Section 3.6.1: the candidate's log is at least as up to date as the voter's.
UpToDate(m) ==
    \/ m.lastTerm > LastTerm(log[m.to])
    \/ m.lastTerm = LastTerm(log[m.to]) /\ m.lastIndex >= Len(log[m.to])

LastSent(m) == m.prevIndex + Len(m.entries)

\* The request m to append carries a stretch of its sender's log.
CarriesOwnLog(m) ==
    /\ Holds(log[m.from], m.prevIndex, m.prevTerm)
    /\ LastSent(m) <= Len(log[m.from])
    /\ m.entries = SubSeq(log[m.from], m.prevIndex + 1, LastSent(m))

\* Figure 3.1: a follower drops entries only from a conflict on.
Merged(entries, m) ==
    IF \A i \in 1..Len(m.entries) : Holds(entries, m.prevIndex + i, m.entries[i].term)
    THEN entries
    ELSE Prefix(entries, m.prevIndex) \o m.entries

\* The server n, whose log is now entries, takes them to be committed up to index.
CommitUpTo(n, entries, index) ==
    /\ index <= Len(entries)
    /\ commit' = [commit EXCEPT ![n] = Max(@, index)]
    /\ chosen' = chosen \o SubSeq(entries, Len(chosen) + 1, index)

-----------------------------------------------------------------------------
(* What a candidate or a leader knows from the replies of its term *)

Majority(some, voters) == 2 * Cardinality(some \cap voters) > Cardinality(voters)

Agreeing(n, type) == {m \in replies[n] : m.type = type /\ m.term = term[n] /\ m.ok}

VotedFor(n) == {m.from : m \in Agreeing(n, "VoteReply")} \cup (IF vote[n] = n THEN {n} ELSE {})

Storing(n, index) == {n} \cup {m.from : m \in {m \in Agreeing(n, "AppendReply") : m.index >= index}}

\* Section 6.4: those that still followed n after the read was asked for. A reply's re is the id of its request.
HeardFromSince(n, read) ==
    {n} \cup {m.from : m \in {m \in Agreeing(n, "HeartbeatReply") \cup Agreeing(n, "AppendReply") : m.re > reads[read].sent}}

Post(m) == m.id = Cardinality(net) + 1 /\ net' = net \cup {m}

NewRead(read) == read = Len(reads) + 1 /\ reads' = Append(reads, [sent |-> Cardinality(net), committed |-> Len(chosen)])

-----------------------------------------------------------------------------
(* Figure 3.2 *)

ElectionSafety == \A a, b \in elected : a[1] = b[1] => a = b

LogMatching ==
    \A a, b \in Node :
        LET same == {i \in 1..Min(Len(log[a]), Len(log[b])) : log[a][i].term = log[b][i].term}
        IN Prefix(log[a], Cardinality(same)) = Prefix(log[b], Cardinality(same))

LeaderCompleteness == \A n \in Node : role[n] = "leader" /\ term[n] >= LastTerm(chosen) => StartsWith(log[n], chosen)

StateMachineSafety == \A n \in Node : commit[n] <= Len(log[n]) /\ StartsWith(chosen, Prefix(log[n], commit[n]))
=============================================================================
