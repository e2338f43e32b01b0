---- MODULE Depot ----
(* Vans load parcels from a dock and deliver them. It has one of each construct that a diagnosis goes through. *)
EXTENDS Integers, Sequences, FiniteSets, TLC
CONSTANT Van
VARIABLES dock, load, fuel, open
vars == <<dock, load, fuel, open>>

Parcel(id, kg) == [id |-> id, kg |-> kg]
RECURSIVE Weight(_)
Weight(s) == IF s = <<>> THEN 0 ELSE Head(s).kg + Weight(Tail(s))
Fits(v, p) == Weight(load[v]) + p.kg <= 10
Parked(v) == load[v] = <<>>

Init == dock = {} /\ load = [v \in Van |-> <<>>] /\ fuel = [v \in Van |-> 0] /\ open = TRUE

Arrive(id, kg) == /\ open
                  /\ dock' = dock \cup {Parcel(id, kg)}
                  /\ UNCHANGED <<load, fuel, open>>
Load(v, p) == /\ Fits(v, p)
              /\ load' = [load EXCEPT ![v] = Append(@, p)]
              /\ dock' = dock \ {p}
              /\ UNCHANGED <<fuel, open>>
Fill(v, n) == fuel' = [fuel EXCEPT ![v] = @ + n] /\ UNCHANGED <<dock, load, open>>
Drive(v, n) == /\ n <= fuel[v]
               /\ fuel' = [fuel EXCEPT ![v] = @ - n]
               /\ load' = [load EXCEPT ![v] = <<>>]
               /\ UNCHANGED <<dock, open>>
Leak(v) == \E lost \in 1..2 : fuel' = [fuel EXCEPT ![v] = @ - lost] /\ UNCHANGED <<dock, load, open>>
Close == /\ \A v \in Van : Parked(v)
         /\ dock = {} \/ Cardinality(dock) > 500
         /\ open' = FALSE
         /\ UNCHANGED <<dock, load, fuel>>
Reopen == ~open /\ PrintT("reopened") /\ open' = TRUE /\ UNCHANGED <<dock, load, fuel>>

Next == \/ \E id \in Nat, kg \in 1..9 : Arrive(id, kg)
        \/ \E v \in Van : \/ \E p \in dock : Load(v, p)
                          \/ \E n \in Nat : Fill(v, n) \/ Drive(v, n)
                          \/ Leak(v)
        \/ Close \/ Reopen

Even == \A i, j \in Van : fuel[i] - fuel[j] <= 100
TypeOK == fuel \in [Van -> Nat]
Gentle == [][\A v \in Van : fuel'[v] >= fuel[v] - 50]_vars
====
