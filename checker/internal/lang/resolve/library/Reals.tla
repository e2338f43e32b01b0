-------------------------------- MODULE Reals -------------------------------
\* Lets a spec about real numbers load. Only integers can be evaluated, so a model
\* that needs Real or Infinity must replace them in its .cfg file.
EXTENDS Integers

Real == CHOOSE numbers : Int \subseteq numbers /\ \A n \in Nat \ {0} : \E part \in numbers : part * n = 1
Infinity == CHOOSE beyond : beyond \notin Real /\ \A number \in Real : number < beyond
dividend / divisor == CHOOSE quotient \in Real : dividend = quotient * divisor
=============================================================================
