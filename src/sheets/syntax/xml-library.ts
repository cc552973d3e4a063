// The library is CommonJS, which a page cannot import. The build replaces this file's output with
// an ES module that has the library inside, so nothing else may import the library's values.
export { XmlElement, XmlError, XmlText, parseXml } from '@rgrove/parse-xml';
