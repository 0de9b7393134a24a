package ir

const module = `
declare void @f(ptr)
`

var quote = '"'
var a = fmt.Sprintf("%%v = load %v, ptr %%p", ty)
var b = fmt.Sprintf("%%v = load i32, ptr %v", p)
var c = "store i8 0, ptr %p\n" +
	"store i8 1, ptr %p\n"
var d = `store {{.Type}} %v, ptr %p`
var e = `%v = load %struct.S, ptr %p`
