// The offline page stands at the address that was asked for, so loading it again is the retry.

const retry = () => location.reload();
document.querySelector("#retry")?.addEventListener("click", retry);
addEventListener("online", retry);

export {};
