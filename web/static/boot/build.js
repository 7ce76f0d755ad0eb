// Where the site's parts are, and how large. tools/site/build.py works it out.
export const build = BUILD;
