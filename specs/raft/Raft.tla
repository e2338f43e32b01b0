-------------------------------- MODULE Raft --------------------------------
(***************************************************************************)
(* Raft's elections and log replication, with one action for each atomic   *)
(* step of impl/raft.                                                      *)
(*                                                                         *)
(* A step changes one node's memory and outbox.  Flush writes the memory   *)
(* to disk and only then lets the outbox go; Restart loses both.  A sent   *)
(* message stays in `net' for ever, so it may arrive late, out of order,   *)
(* many times or never.                                                    *)
(*                                                                         *)
(* Left out: time, what commands mean, replies to clients, snapshots,      *)
(* changes of membership, and liveness.                                    *)
(***************************************************************************)
EXTENDS Naturals, Sequences, FiniteSets

CONSTANTS Node,     \* the members of the cluster
          MaxBatch  \* the most entries in one message

VARIABLES
    role,        \* "follower", "candidate" or "leader"
    term,
    vote,        \* whom the node voted for in its term, or NoOne
    log,         \* a sequence of [term, command]; its terms never fall
    commit,      \* how much of the log the node knows to be committed
    votes,       \* who voted for a candidate
    nextIndex,   \* the next entry that a leader sends to each peer
    matchIndex,  \* how far a leader knows each peer's log to match its own
    outbox,      \* messages that wait for the next Flush
    disk,        \* the term, vote and log that survive a crash
    net          \* every message sent so far; the only variable not per node

progress == <<nextIndex, matchIndex>>
vars == <<role, term, vote, log, commit, votes, nextIndex, matchIndex, outbox, disk, net>>

NoOne == ""
NoOp == ""
Command == STRING

Min(a, b) == IF a < b THEN a ELSE b
Max(a, b) == IF a < b THEN b ELSE a
IsPrefix(s, t) == Len(s) <= Len(t) /\ s = SubSeq(t, 1, Len(s))

Peers(n) == Node \ {n}
IsMajority(S) == 2 * Cardinality(S) > Cardinality(Node)
NoProgress(n) == [p \in Peers(n) |-> 0]

TermAt(l, i) == IF i = 0 THEN 0 ELSE l[i].term
LastTerm(l) == TermAt(l, Len(l))

\* The last index in lo..hi whose term is below t, or else lo; by bisection.
RECURSIVE LastBelow(_, _, _, _)
LastBelow(l, t, lo, hi) ==
    IF lo >= hi THEN lo
    ELSE LET mid == (lo + hi + 1) \div 2
         IN  IF l[mid].term < t THEN LastBelow(l, t, mid, hi)
                                ELSE LastBelow(l, t, lo, mid - 1)

Memory(n) == [term |-> term[n], vote |-> vote[n], log |-> log[n]]

Post(n, messages) == outbox' = [outbox EXCEPT ![n] = @ \cup messages]

VoteReply(n, m, granted) ==
    [type |-> "VoteReply", from |-> n, to |-> m.from, term |-> term[n], granted |-> granted]

AppendReply(n, m, success, index) ==
    [type |-> "AppendReply", from |-> n, to |-> m.from, term |-> term[n],
     success |-> success, index |-> index]

Init ==
    /\ role = [n \in Node |-> "follower"]
    /\ term = [n \in Node |-> 0]
    /\ vote = [n \in Node |-> NoOne]
    /\ log = [n \in Node |-> <<>>]
    /\ commit = [n \in Node |-> 0]
    /\ votes = [n \in Node |-> {}]
    /\ nextIndex = [n \in Node |-> NoProgress(n)]
    /\ matchIndex = [n \in Node |-> NoProgress(n)]
    /\ outbox = [n \in Node |-> {}]
    /\ disk = [n \in Node |-> Memory(n)]
    /\ net = {}

\* Forgets what only a candidate or a leader keeps.
BecomeFollower(n) ==
    /\ role' = [role EXCEPT ![n] = "follower"]
    /\ votes' = [votes EXCEPT ![n] = {}]
    /\ nextIndex' = [nextIndex EXCEPT ![n] = NoProgress(n)]
    /\ matchIndex' = [matchIndex EXCEPT ![n] = NoProgress(n)]

-----------------------------------------------------------------------------
(* Elections *)

Timeout(n) ==
    /\ role[n] # "leader"
    /\ role' = [role EXCEPT ![n] = "candidate"]
    /\ term' = [term EXCEPT ![n] = @ + 1]
    /\ vote' = [vote EXCEPT ![n] = n]
    /\ votes' = [votes EXCEPT ![n] = {n}]
    /\ Post(n, {[type |-> "VoteRequest", from |-> n, to |-> p, term |-> term[n] + 1,
                 lastIndex |-> Len(log[n]), lastTerm |-> LastTerm(log[n])] : p \in Peers(n)})
    /\ UNCHANGED <<log, commit, progress, disk, net>>

\* A message of a later term first moves the node to that term.  Another step
\* then handles it.
AdoptTerm(n, m) ==
    /\ m.to = n
    /\ m.term > term[n]
    /\ term' = [term EXCEPT ![n] = m.term]
    /\ vote' = [vote EXCEPT ![n] = NoOne]
    /\ BecomeFollower(n)
    /\ UNCHANGED <<log, commit, outbox, disk, net>>

DeservesVote(n, m) ==
    /\ m.term = term[n]
    /\ vote[n] \in {NoOne, m.from}
    /\ \/ m.lastTerm > LastTerm(log[n])
       \/ m.lastTerm = LastTerm(log[n]) /\ m.lastIndex >= Len(log[n])

GrantVote(n, m) ==
    /\ m.to = n /\ m.type = "VoteRequest"
    /\ DeservesVote(n, m)
    /\ vote' = [vote EXCEPT ![n] = m.from]
    /\ Post(n, {VoteReply(n, m, TRUE)})
    /\ UNCHANGED <<role, term, log, commit, votes, progress, disk, net>>

DenyVote(n, m) ==
    /\ m.to = n /\ m.type = "VoteRequest"
    /\ m.term <= term[n]
    /\ ~DeservesVote(n, m)
    /\ Post(n, {VoteReply(n, m, FALSE)})
    /\ UNCHANGED <<role, term, vote, log, commit, votes, progress, disk, net>>

IsNewVote(n, m) ==
    /\ role[n] = "candidate"
    /\ m.term = term[n]
    /\ m.granted
    /\ m.from \notin votes[n]

CountVote(n, m) ==
    /\ m.to = n /\ m.type = "VoteReply"
    /\ IsNewVote(n, m)
    /\ votes' = [votes EXCEPT ![n] = @ \cup {m.from}]
    /\ UNCHANGED <<role, term, vote, log, commit, progress, outbox, disk, net>>

\* The empty entry lets the leader commit older ones without waiting for a client.
BecomeLeader(n) ==
    /\ role[n] = "candidate"
    /\ IsMajority(votes[n])
    /\ role' = [role EXCEPT ![n] = "leader"]
    /\ log' = [log EXCEPT ![n] = Append(@, [term |-> term[n], command |-> NoOp])]
    /\ votes' = [votes EXCEPT ![n] = {}]
    /\ nextIndex' = [nextIndex EXCEPT ![n] = [p \in Peers(n) |-> Len(log[n]) + 1]]
    /\ UNCHANGED <<term, vote, commit, matchIndex, outbox, disk, net>>

-----------------------------------------------------------------------------
(* Replication *)

Propose(n, command) ==
    /\ role[n] = "leader"
    /\ log' = [log EXCEPT ![n] = Append(@, [term |-> term[n], command |-> command])]
    /\ UNCHANGED <<role, term, vote, commit, votes, progress, outbox, disk, net>>

\* With a count of 0 this is a bare heartbeat.
SendAppend(n, p, count) ==
    /\ role[n] = "leader"
    /\ LET prev == nextIndex[n][p] - 1
       IN  /\ prev + count <= Len(log[n])
           /\ Post(n, {[type |-> "AppendRequest", from |-> n, to |-> p, term |-> term[n],
                        prevIndex |-> prev, prevTerm |-> TermAt(log[n], prev),
                        entries |-> SubSeq(log[n], prev + 1, prev + count),
                        commit |-> commit[n]]})
    /\ UNCHANGED <<role, term, vote, log, commit, votes, progress, disk, net>>

\* A candidate learns that another has won its term.  Another step then
\* handles the message.
Concede(n, m) ==
    /\ m.to = n /\ m.type = "AppendRequest"
    /\ m.term = term[n]
    /\ role[n] = "candidate"
    /\ BecomeFollower(n)
    /\ UNCHANGED <<term, vote, log, commit, outbox, disk, net>>

Follows(l, m) == m.prevIndex <= Len(l) /\ TermAt(l, m.prevIndex) = m.prevTerm

\* A log that has the whole batch keeps what comes after it: the message may be
\* an old one.  Any other loses its conflicting suffix.
AcceptAppend(n, m) ==
    /\ m.to = n /\ m.type = "AppendRequest"
    /\ m.term = term[n]
    /\ role[n] = "follower"
    /\ Follows(log[n], m)
    /\ LET last == m.prevIndex + Len(m.entries)
           known == last <= Len(log[n]) /\ SubSeq(log[n], m.prevIndex + 1, last) = m.entries
       IN  /\ log' = [log EXCEPT ![n] = IF known THEN @ ELSE SubSeq(@, 1, m.prevIndex) \o m.entries]
           /\ commit' = [commit EXCEPT ![n] = Max(@, Min(m.commit, last))]
           /\ Post(n, {AppendReply(n, m, TRUE, last)})
    /\ UNCHANGED <<role, term, vote, votes, progress, disk, net>>

\* The index after which the leader should try again: the end of a log that is
\* too short, or else before the whole conflicting term.
RetryAfter(n, m) ==
    IF m.term < term[n] \/ m.prevIndex > Len(log[n]) THEN Len(log[n])
    ELSE LastBelow(log[n], log[n][m.prevIndex].term, commit[n], m.prevIndex)

RefuseAppend(n, m) ==
    /\ m.to = n /\ m.type = "AppendRequest"
    /\ \/ m.term < term[n]
       \/ m.term = term[n] /\ role[n] = "follower" /\ ~Follows(log[n], m)
    /\ Post(n, {AppendReply(n, m, FALSE, RetryAfter(n, m))})
    /\ UNCHANGED <<role, term, vote, log, commit, votes, progress, disk, net>>

LeadsTermOf(n, m) == role[n] = "leader" /\ m.term = term[n]

RaisesMatch(n, m) == LeadsTermOf(n, m) /\ m.success /\ m.index > matchIndex[n][m.from]

RecordMatch(n, m) ==
    /\ m.to = n /\ m.type = "AppendReply"
    /\ RaisesMatch(n, m)
    /\ matchIndex' = [matchIndex EXCEPT ![n][m.from] = m.index]
    /\ nextIndex' = [nextIndex EXCEPT ![n][m.from] = m.index + 1]
    /\ UNCHANGED <<role, term, vote, log, commit, votes, outbox, disk, net>>

RetryFrom(n, m) == Max(m.index, matchIndex[n][m.from]) + 1

LowersNext(n, m) == LeadsTermOf(n, m) /\ ~m.success /\ RetryFrom(n, m) < nextIndex[n][m.from]

BackUp(n, m) ==
    /\ m.to = n /\ m.type = "AppendReply"
    /\ LowersNext(n, m)
    /\ nextIndex' = [nextIndex EXCEPT ![n][m.from] = RetryFrom(n, m)]
    /\ UNCHANGED <<role, term, vote, log, commit, votes, matchIndex, outbox, disk, net>>

\* A reply that tells the node nothing new.
IgnoreReply(n, m) ==
    /\ m.to = n
    /\ m.term <= term[n]
    /\ \/ m.type = "VoteReply" /\ ~IsNewVote(n, m)
       \/ m.type = "AppendReply" /\ ~RaisesMatch(n, m) /\ ~LowersNext(n, m)
    /\ UNCHANGED vars

\* Copies are counted only for an entry of the leader's own term, and the
\* leader's own copy only once it is on disk.
AdvanceCommit(n, index) ==
    /\ role[n] = "leader"
    /\ log[n][index].term = term[n]
    /\ IsMajority({p \in Node : index <= IF p = n THEN Len(disk[n].log) ELSE matchIndex[n][p]})
    /\ commit' = [commit EXCEPT ![n] = index]
    /\ UNCHANGED <<role, term, vote, log, votes, progress, outbox, disk, net>>

-----------------------------------------------------------------------------
(* Disks and crashes *)

Flush(n) ==
    /\ disk' = [disk EXCEPT ![n] = Memory(n)]
    /\ net' = net \cup outbox[n]
    /\ outbox' = [outbox EXCEPT ![n] = {}]
    /\ UNCHANGED <<role, term, vote, log, commit, votes, progress>>

\* The node finds its last Flush on disk, or else its whole memory: the crash
\* then fell inside a Flush, after the write and before anything was sent.
Restart(n) ==
    /\ \E found \in {disk[n], Memory(n)} :
           /\ term' = [term EXCEPT ![n] = found.term]
           /\ vote' = [vote EXCEPT ![n] = found.vote]
           /\ log' = [log EXCEPT ![n] = found.log]
           /\ disk' = [disk EXCEPT ![n] = found]
    /\ commit' = [commit EXCEPT ![n] = 0]
    /\ outbox' = [outbox EXCEPT ![n] = {}]
    /\ BecomeFollower(n)
    /\ UNCHANGED net

-----------------------------------------------------------------------------

Step(n) ==
    \/ Timeout(n)
    \/ BecomeLeader(n)
    \/ \E command \in Command : Propose(n, command)
    \/ \E p \in Peers(n), count \in 0..MaxBatch : SendAppend(n, p, count)
    \/ \E index \in (commit[n] + 1)..Len(log[n]) : AdvanceCommit(n, index)
    \/ \E m \in net :
           \/ AdoptTerm(n, m)
           \/ GrantVote(n, m)
           \/ DenyVote(n, m)
           \/ CountVote(n, m)
           \/ Concede(n, m)
           \/ AcceptAppend(n, m)
           \/ RefuseAppend(n, m)
           \/ RecordMatch(n, m)
           \/ BackUp(n, m)
           \/ IgnoreReply(n, m)
    \/ Flush(n)
    \/ Restart(n)

Next == \E n \in Node : Step(n)

Spec == Init /\ [][Next]_vars

-----------------------------------------------------------------------------
(* Safety.  Nothing here walks a whole log or the network, so a check costs *)
(* as much at the end of a long trace as at its start.                      *)

Committed(n) == SubSeq(log[n], 1, commit[n])

OneLeaderPerTerm ==
    \A a, b \in Node : role[a] = "leader" /\ role[b] = "leader" /\ term[a] = term[b] => a = b

\* Logs are equal up to the last index at which their terms agree, and so up to
\* every such index.  The search for it skips whole terms of a conflicting suffix.
RECURSIVE MatchFrom(_, _, _)
MatchFrom(k, l, i) ==
    CASE TermAt(k, i) > TermAt(l, i) -> MatchFrom(k, l, LastBelow(k, l[i].term + 1, 0, i))
      [] TermAt(k, i) < TermAt(l, i) -> MatchFrom(k, l, LastBelow(l, k[i].term + 1, 0, i))
      [] OTHER -> SubSeq(k, 1, i) = SubSeq(l, 1, i)

LogMatching ==
    \A a, b \in Node : a # b /\ Len(log[a]) <= Len(log[b]) => MatchFrom(log[a], log[b], Len(log[a]))

LeaderCompleteness ==
    \A a, b \in Node : role[a] = "leader" /\ term[b] <= term[a] => IsPrefix(Committed(b), log[a])

CommittedAgree ==
    \A a, b \in Node : a # b /\ commit[a] <= commit[b] => IsPrefix(Committed(a), log[b])

LeaderOnlyAppends ==
    [][\A n \in Node : role[n] = "leader" /\ role'[n] = "leader" => IsPrefix(log[n], log'[n])]_vars

DurableTermsNeverFall == [][\A n \in Node : disk'[n].term >= disk[n].term]_vars

\* A restart resets the commit index and may lose entries that were only in
\* memory, but never a committed one that had reached the disk.
CommittedNeverChanges ==
    [][\A n \in Node :
          IF commit'[n] >= commit[n] THEN IsPrefix(Committed(n), log'[n])
          ELSE /\ commit'[n] = 0
               /\ IsPrefix(Committed(n), disk[n].log) => IsPrefix(Committed(n), log'[n])]_vars
=============================================================================
