------------------------------- MODULE MCRaft -------------------------------
(***************************************************************************)
(* Bounds under which TLC can explore Raft, and properties that are too    *)
(* costly to check on a long trace.                                        *)
(***************************************************************************)
EXTENDS Raft

CONSTANTS MaxTerm, MaxLog, MaxMessages

OneCommand == {"x"}

\* States that differ only in messages which can no longer change their
\* receiver count as one.  There is no SYMMETRY: TLC picks a state's renaming
\* before it takes the view, so the messages left out would sway the choice.
Matters(m) ==
    \/ m.term > disk[m.to].term
    \/ /\ m.term = disk[m.to].term
       /\ CASE m.type = "VoteRequest" -> disk[m.to].vote = NoOne /\ DeservesVote(m.to, m)
            [] m.type = "VoteReply" -> IsNewVote(m.to, m)
            [] m.type = "AppendRequest" -> TRUE
            [] m.type = "AppendReply" -> RaisesMatch(m.to, m) \/ LowersNext(m.to, m)
Pending == {m \in net : Matters(m)}
View == <<role, term, vote, log, commit, votes, progress, outbox, disk, Pending>>

\* A leader sends as many entries as fit, as the code does.
IsFullBatch(m) == Len(m.entries) = Min(MaxBatch, Len(log[m.from]) - m.prevIndex)

Bounded ==
    /\ \A n \in Node :
          /\ term[n] <= MaxTerm
          /\ Len(log[n]) <= MaxLog
          /\ \A m \in outbox[n] : m.type = "AppendRequest" => IsFullBatch(m)
    /\ Cardinality(Pending) <= MaxMessages

\* No other node sees what a node does before its Flush, so nothing is gained by
\* interleaving others there.  A node flushes, or crashes, after each step.
Unflushed(n) == outbox[n] # {} \/ disk[n] # Memory(n)
Elected(n) == role[n] = "candidate" /\ IsMajority(votes[n])
BoundedNext ==
    CASE \E n \in Node : Elected(n) -> \E n \in Node : BecomeLeader(n)
      [] \E n \in Node : Unflushed(n) ->
             \E n \in Node : Unflushed(n) /\ (Flush(n) \/ Restart(n))
      [] OTHER -> Next
BoundedSpec == Init /\ [][BoundedNext]_vars

LogsMatchAtEveryIndex ==
    \A a, b \in Node : \A i \in 1..Min(Len(log[a]), Len(log[b])) :
        log[a][i].term = log[b][i].term => SubSeq(log[a], 1, i) = SubSeq(log[b], 1, i)

OneLeaderPerTermEver ==
    \A k, m \in {a \in net : a.type = "AppendRequest"} : k.term = m.term => k.from = m.from

CommittedIsOnMostDisks ==
    \A n \in Node : IsMajority({p \in Node : IsPrefix(Committed(n), disk[p].log)})

\* False, and TLC must say so: it shows that the bounds reach a second leader
\* which commits an entry of the first.
NoSecondLeaderCommits ==
    ~\E n \in Node :
        /\ role[n] = "leader" /\ commit[n] > 0
        /\ \E m \in net : m.type = "AppendRequest" /\ m.from # n /\ m.term = log[n][1].term
=============================================================================
