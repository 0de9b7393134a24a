target datalayout = "e-p:32:32"

@vtables = external constant { [3 x i8*], [5 x i8*] }
@second = global i8** getelementptr inbounds ({ [3 x i8*], [5 x i8*] }, { [3 x i8*], [5 x i8*] }* @vtables, i32 0, inrange i32 1, i32 2)
@glued = global i8** getelementptr({ [3 x i8*], [5 x i8*] }, { [3 x i8*], [5 x i8*] }* @vtables, i32 0, inrange i32 0, i32 0)
