----------------------------- MODULE TraceLease -----------------------------
(* TLC's best case: a tiny, bounded state. *)
EXTENDS Lease, Json, IOUtils, TLC
VARIABLE l

Trace == TLCEval(Tail(ndJsonDeserialize(IOEnv.JSON)))

Step(e) ==
    CASE e.action = "Ask" -> Ask(e.args[1]) /\ phase'[e.node] = e.local.phase
      [] e.action = "Enqueue" -> \E m \in net : m.client = e.args[1].client /\ Enqueue(m) /\ waiting' = e.state.waiting
      [] e.action = "Grant" -> Grant /\ holder' = e.state.holder
      [] e.action = "Enter" -> Enter(e.args[1]) /\ phase'[e.node] = e.local.phase
      [] e.action = "Leave" -> Leave(e.args[1]) /\ phase'[e.node] = e.local.phase
      [] e.action = "Reclaim" -> Reclaim(e.args[1]) /\ holder' = e.state.holder

TraceSpec == Init /\ l = 1 /\ [][l <= Len(Trace) /\ Step(Trace[l]) /\ l' = l + 1]_<<vars, l>>
TraceAccepted == TLCGet("stats").diameter - 1 = Len(Trace)
=============================================================================
