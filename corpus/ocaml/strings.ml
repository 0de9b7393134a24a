(* "%v = load i8* %p" (* nested *) *)
let id (x : 'a) = x
let m = {ir|
declare void @f(i8*)
|ir}
let line n = Printf.sprintf "%%v%d = load i32* %%p\n" n
