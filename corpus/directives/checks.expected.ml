(* RUN: %ocamlc %s | FileCheck %s *)
(* CHECK: declare void @f(ptr) *)
