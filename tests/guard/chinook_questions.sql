-- Best customers
SELECT c.CustomerId, c.FirstName || ' ' || c.LastName AS customer, ROUND(SUM(i.Total), 2) AS spent
FROM Customer c JOIN Invoice i ON i.CustomerId = c.CustomerId
GROUP BY c.CustomerId ORDER BY spent DESC, customer LIMIT 10;

-- Monthly revenue with growth
WITH monthly AS (
    SELECT strftime('%Y-%m', InvoiceDate) AS month, SUM(Total) AS revenue FROM Invoice GROUP BY month
)
SELECT month, ROUND(revenue, 2), -- unnamed on purpose
       ROUND(100.0 * (revenue - LAG(revenue) OVER (ORDER BY month)) / LAG(revenue) OVER (ORDER BY month), 1) AS "growth %",
       ROUND(AVG(revenue) OVER (ORDER BY month ROWS BETWEEN 2 PRECEDING AND CURRENT ROW), 2) moving
FROM monthly ORDER BY month;

-- Top genre in each country
SELECT Country, Genre, sold FROM (
    SELECT c.Country, g.Name AS Genre, COUNT(*) AS sold,
           RANK() OVER (PARTITION BY c.Country ORDER BY COUNT(*) DESC) AS rank
    FROM InvoiceLine il JOIN Invoice i USING (InvoiceId) JOIN Customer c USING (CustomerId)
    JOIN Track t USING (TrackId) JOIN Genre g ON g.GenreId = t.GenreId
    GROUP BY 1, 2
) ranked WHERE rank = 1 ORDER BY Country, Genre;

-- Who reports to whom
SELECT e.FirstName, e.Title, COALESCE(m.FirstName, '(nobody)') AS Manager,
       (SELECT COUNT(*) FROM Customer WHERE SupportRepId = e.EmployeeId)
FROM Employee AS e LEFT JOIN Employee AS m ON m.EmployeeId = e.ReportsTo ORDER BY e.EmployeeId;

-- Tracks never sold
SELECT t.Name FROM Track t WHERE NOT EXISTS (SELECT 1 FROM InvoiceLine l WHERE l.TrackId = t.TrackId) ORDER BY t.TrackId;

-- A pivot by year
SELECT BillingCountry,
       SUM(CASE WHEN strftime('%Y', InvoiceDate) = '2022' THEN Total ELSE 0 END) AS [2022],
       TOTAL(Total) FILTER (WHERE InvoiceDate >= '2023-01-01') AS `since 2023`
FROM Invoice GROUP BY BillingCountry HAVING COUNT(*) > 7 ORDER BY 3 DESC, 1;

-- Cohorts
WITH first AS (SELECT CustomerId, MIN(date(InvoiceDate, 'start of year')) AS cohort FROM Invoice GROUP BY CustomerId),
     activity AS (
         SELECT f.cohort, CAST((julianday(i.InvoiceDate) - julianday(f.cohort)) / 365 AS INTEGER) AS age, i.CustomerId
         FROM Invoice i JOIN first f ON f.CustomerId = i.CustomerId)
SELECT cohort, age, COUNT(DISTINCT CustomerId) FROM activity GROUP BY cohort, age ORDER BY cohort, age;

-- The median invoice
SELECT AVG(Total) FROM (SELECT Total FROM Invoice ORDER BY Total
    LIMIT 2 - (SELECT COUNT(*) FROM Invoice) % 2 OFFSET (SELECT (COUNT(*) - 1) / 2 FROM Invoice));

-- Customers in quartiles
SELECT NTILE(4) OVER w AS quartile, LastName, printf('%.2f', spent) AS spent, ROUND(CUME_DIST() OVER w, 3)
FROM Customer NATURAL JOIN (SELECT CustomerId, SUM(Total) spent FROM Invoice GROUP BY CustomerId) s
WINDOW w AS (ORDER BY s.spent DESC, CustomerId) ORDER BY CustomerId;

-- Cities of customers or staff
SELECT City, 'customer' AS kind FROM Customer WHERE Country = "Canada"
UNION SELECT City, 'employee' FROM Employee
EXCEPT SELECT 'Toronto', 'customer' ORDER BY kind DESC, City;

-- Totals with a grand total
SELECT * FROM (SELECT m.Name, COUNT(*) AS tracks FROM Track t, MediaType m WHERE m.MediaTypeId = t.MediaTypeId GROUP BY m.Name
               UNION ALL SELECT 'All', COUNT(*) FROM Track) ORDER BY Name = 'All', tracks DESC;

-- Tracks bought together
SELECT a.TrackId, b.TrackId, COUNT(*) AS n FROM InvoiceLine a
INNER JOIN InvoiceLine b ON a.InvoiceId = b.InvoiceId AND a.TrackId < b.TrackId
GROUP BY a.TrackId, b.TrackId HAVING n > 1 ORDER BY n DESC, 1, 2 LIMIT 20;

-- Albums as JSON
SELECT ar.Name, json_group_array(json_object('title', al.Title)) AS albums, json_object('n', COUNT(*)) ->> '$.n'
FROM Artist ar JOIN (SELECT * FROM Album ORDER BY AlbumId) al ON al.ArtistId = ar.ArtistId
WHERE ar.Name LIKE 'A%' COLLATE NOCASE GROUP BY ar.ArtistId ORDER BY ar.ArtistId;

-- Lengths in buckets
WITH buckets(label, low, high) AS (VALUES ('short', 0, 180), ('medium', 180, 360), ('long', 360, 1e9))
SELECT label, COUNT(TrackId), IIF(COUNT(Composer) * 2 > COUNT(*), 'mostly credited', 'mostly not')
FROM buckets LEFT OUTER JOIN Track ON Milliseconds / 1000.0 BETWEEN low AND high GROUP BY label ORDER BY low;

-- Above their country's average
SELECT "i"."InvoiceId", "c"."Country", "i"."Total" FROM "main"."Invoice" "i" JOIN "Customer" "c" USING ("CustomerId")
WHERE i.Total > 3 * (SELECT AVG(i2.Total) FROM Invoice i2 JOIN Customer c2 ON c2.CustomerId = i2.CustomerId WHERE c2.Country = c.Country)
  AND (c.Company IS NULL OR c.State NOT IN ('SP', 'RJ')) ORDER BY 1;

-- Customers and staff by city, on both sides
SELECT City, COUNT(DISTINCT c.CustomerId) customers, COUNT(DISTINCT e.EmployeeId) staff
FROM Customer c FULL OUTER JOIN Employee e USING (City) GROUP BY City ORDER BY staff DESC, City NULLS LAST;

-- Each customer's latest invoice
select c.lastname, i.* from customer c join invoice i
  on (i.customerid, i.invoicedate) = (select customerid, max(invoicedate) from invoice where customerid = c.customerid)
order by c.customerid limit 5, 10
