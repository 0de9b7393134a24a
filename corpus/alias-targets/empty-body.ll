define void @elsewhere() {
}
@near = alias internal void ()* @elsewhere
@user = global void ()* @near
