var a=load.i32,b=c%d;function call(e){return ret(e)*[1][0]};x="store"+i8,y=(z)*{}
