------------------------------ MODULE RealTime ------------------------------
\* Bounds on how long an action stays enabled, measured by the clock `now`.
EXTENDS Reals
VARIABLE now

\* An Action step comes after the action has been enabled for `earliest`, and by `latest`.
RTBound(Action, state, earliest, latest) ==
    \EE waited :
        LET waiting == ~ <<Action>>_state /\ (ENABLED <<Action>>_state)'
        IN  /\ waited = 0
            /\ [][waited' = IF waiting THEN waited + (now' - now) ELSE 0]_<<waited, state, now>>
            /\ [][Action => earliest <= waited]_state
            /\ [](waited <= latest)

\* Time passes between the steps that change `state`, and passes every bound.
RTnow(state) ==
    LET Tick == now' \in Real /\ now < now' /\ UNCHANGED state
    IN  /\ now \in Real
        /\ [][Tick]_now
        /\ \A bound \in Real : WF_now(Tick /\ bound < now')
=============================================================================
