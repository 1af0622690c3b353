"""The pages, a module or package for each part of the site. The app takes the `routes` of each."""
