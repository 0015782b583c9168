const x=8011,d=[8011],i={68011:((function(s,p,e){const o=e(96782),r=(c,t,n)=>{try{t=new o(t,n)}catch{return!1}return t.test(c)};s.exports=r}))};export{x as id,d as ids,i as modules};
