------------------------------- MODULE Toolbox ------------------------------
\* Lets a spec load that uses the TLA+ Toolbox's trace explorer. Outside the
\* explorer there is no trace, so _TETrace cannot be evaluated.
LOCAL INSTANCE TLC

_TETrace == CHOOSE trace : TRUE
_TEPosition == TLCGet("level")
=============================================================================
