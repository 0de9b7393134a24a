(* "%v = load i8* %p" (* nested *) *)
let id (x : 'a) = x
let m = {ir|
declare void @f(ptr)
|ir}
let line n = Printf.sprintf "%%v%d = load i32, ptr %%p\n" n
