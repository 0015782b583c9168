const p=4737,u=[4737],d={64737:((function(e,c,t){const n=t(96782),r=(o,s)=>{try{return new n(o,s).range||"*"}catch{return null}};e.exports=r}))};export{p as id,u as ids,d as modules};
