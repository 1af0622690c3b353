// How the page reaches the app. A host that has no server replaces these.

export const transport = {
  /** Like `fetch`, for an address that the app wrote. It follows redirects, and `url` says where they ended. */
  send: (address, options) => fetch(address, options),

  /** Makes the address bar say where the page now is. */
  arrive(address) {
    const samePage = new URL(address, location.href).pathname === location.pathname;
    history[samePage ? "replaceState" : "pushState"](null, "", address);
    return samePage;
  },
};

export function withQuery(address, fields) {
  return `${address.split("?")[0]}?${new URLSearchParams(fields)}`;
}
