/** The HTML elements that a page may use. */
export const ALLOWED_TAGS = `a abbr b bdi bdo blockquote br caption center cite code dd del details
  dfn div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i img input ins kbd li mark ol p pre q rp
  rt ruby s samp section small span strike strong sub summary sup table tbody td tfoot th thead time
  tr tt u ul var wbr`.split(/\s+/);
