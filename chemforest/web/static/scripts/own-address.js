// Fills a field with the whole address of a page. Only the browser knows where a static site stands.

export default function (field) {
  field.value = new URL(field.dataset.address, document.baseURI.split(/[?#]/)[0]).href;
}
